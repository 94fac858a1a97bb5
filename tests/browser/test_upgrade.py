"""A phone that has release 2.0.0 installed moves on to this one, at the same address.

No request is routed here, since that would turn the browser's cache off.
"""

import subprocess

import pytest
from playwright.sync_api import expect

from service.version import VERSION
from tests.browser.steps import add_deal, agree, balances, go, tap, tap_in, type_in
from tests.support import ROOT
from tests.support.servers import eventually, referee, relay_to

RELEASE_2 = "ae4a009d22cdaf053288ca233edba770381f775f"
VERSIONS_KEPT = """async () => {
  const found = new Set();
  for (const name of await caches.keys()) {
    for (const kept of await (await caches.open(name)).matchAll()) {
      found.add(kept.headers.get("X-Pontoon-Version"));
    }
  }
  return [...found];
}"""


@pytest.fixture
def release_2(tmp_path):
    source = subprocess.run(["git", "archive", RELEASE_2], cwd=ROOT, capture_output=True)
    if source.returncode:
        pytest.skip("Release 2.0.0 is taken from git's history, which this copy lacks.")
    subprocess.run(["tar", "x"], input=source.stdout, cwd=tmp_path, check=True)
    installed = tmp_path / "pontoon_referee-2.0.0.dist-info"  # where it reads its version
    installed.mkdir()
    (installed / "METADATA").write_text("Name: pontoon-referee\nVersion: 2.0.0\n")
    with referee(PYTHONPATH=str(tmp_path)) as server:
        yield relay_to(server)


def test_the_new_page_installs_with_the_totals_intact(host, new_phone, release_2):
    this_release, host.replicas = host.replicas, [release_2]
    page = new_phone(base_url=f"http://127.0.0.1:{host.port}", service_workers="allow")
    eventually(lambda: page.evaluate("navigator.serviceWorker.controller !== null"))
    assert page.evaluate(VERSIONS_KEPT) == ["2.0.0"]
    agree(page, preset="blackjack", surrender=True)
    type_in(page, "#stake-0", "10")
    tap(page, "#split-0", "#split-0")
    for index, hand in enumerate(["A 9", "A 8", "A 7"]):
        tap_in(page, f"#hand-0-{index}", hand)
    add_deal(page, 18)
    go(page, "evening")
    totals = ["Dealer-20", "Player 1+20"]
    expect(balances(page)).to_have_text(totals)

    host.replicas = this_release
    page.reload()
    expect(page.locator("#square-up .stands")).to_contain_text("split aces again")
    expect(balances(page)).to_have_text(totals)
    assert eventually(lambda: page.evaluate(VERSIONS_KEPT) == [VERSION])
    tap(page, "#to-settle", "#how-to-play")  # these rules' old answer is still fresh in the cache
    expect(page.locator("#how ol")).to_contain_text("surrenders loses half")
