from playwright.sync_api import expect

from tests.support.contract import SPEC


def test_try_it_works_offline_on_every_example(new_phone):
    page = new_phone("/docs/", viewport={"width": 1200, "height": 900}, is_mobile=False)
    for path, operations in SPEC["paths"].items():
        for operation in operations.values():
            block = page.locator(f"#operations-{operation['tags'][0]}-{operation['operationId']}")
            block.locator(".opblock-summary-control").click()
            content = operation.get("requestBody", {"content": {"application/json": {}}})["content"]
            for name, example in content["application/json"].get("examples", {None: None}).items():
                if name:
                    block.locator(
                        ".opblock-section-request-body .examples-select select"
                    ).select_option(name)
                with page.expect_response(lambda sent, path=path: path in sent.url) as answered:
                    block.locator("button.execute").click()
                assert answered.value.status == 200, operation["operationId"]
                assert not name or answered.value.request.post_data_json == example["value"]
                expect(
                    block.locator(".live-responses-table .response .response-col_status")
                ).to_have_text("200")
            block.locator(".opblock-summary-control").click()


def test_try_it_stays_under_the_prefix_of_a_proxy(new_phone, site):
    page = new_phone("/health")

    def proxy(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace("/cards/", "/", 1)))

    page.route("**/cards/**", proxy)
    page.goto("/cards/docs")
    block = page.locator("#operations-money-settle")
    block.locator(".opblock-summary-control").click()
    with page.expect_response(lambda sent: "/settle" in sent.url) as answered:
        block.locator("button.execute").click()
    assert (answered.value.url, answered.value.status) == (f"{site}/cards/settle", 200)
