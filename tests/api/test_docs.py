"""The README and the docs: each curl line gives the answer under it, and each link works."""

import json
import re

import pytest

from service.web.spec.settings_table import settings_table
from tests.support import ROOT
from tests.support.contract import check_answer, projected
from tests.support.transcripts import run_curl, transcripts

pytestmark = pytest.mark.slow

TRANSCRIPTS = list(transcripts())
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


@pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=[each.page for each in TRANSCRIPTS])
def test_transcript(client, transcript):
    response = check_answer(run_curl(client, transcript.command))
    if not transcript.output:
        assert response.status_code == 200
    elif response.is_json:
        shown = json.loads(transcript.output)  # the docs show only the fields that matter there
        assert projected(response.json, shown) == shown
    else:
        assert response.text.strip() == transcript.output


def test_the_edges_in_the_docs_are_those_of_the_service(answer):
    page = (ROOT / "docs/odds.md").read_text("utf-8").replace("−", "-")
    rows = re.findall(r"^\| `(\S+=\S+)` \| (\S+%) \| (\S+) \|", page, re.MULTILINE)
    assert len(rows) > 20
    for query, fixed, solved in rows:
        odds = answer(f"/odds?{query}")
        assert f"{odds['banker_edge']:+.2%}" == fixed, query
        # It is rounded to a tenth of a point, from anywhere between its bounds.
        shown = None if solved == "unsolved" else pytest.approx(float(solved[:-1]) / 100, abs=6e-4)
        assert odds["best_play"]["banker_edge"] == shown, query


def test_the_table_of_settings_is_fresh():
    assert (ROOT / "docs/rules.md").read_text("utf-8").endswith(settings_table())


def test_the_quickstart_is_among_the_transcripts():
    page = (ROOT / "docs/quickstart.md").read_text("utf-8")
    found = [each for each in TRANSCRIPTS if each.page == "quickstart.md"]
    assert len(found) == page.count("$ curl") > 0
    assert all(each.output for each in found)


def prose_of(page):
    """The page without its blocks of code, in which a line may begin with # too."""
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors_of(page):
    """The anchors that GitHub makes of the page's headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading_that_exist(page):
    broken = []
    for link in re.findall(r"\]\((?!http)([^)]+)\)", prose_of(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(link)
    assert broken == []
