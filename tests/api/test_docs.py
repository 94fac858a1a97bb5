"""Every curl line in the README and the docs gives the answer that is printed under it."""

import json
import re

import pytest

from service.web.spec.settings_table import settings_table
from tests.support import ROOT
from tests.support.contract import check_answer, projected
from tests.support.transcripts import run_curl, transcripts

pytestmark = pytest.mark.slow

TRANSCRIPTS = list(transcripts())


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


def test_every_link_between_the_pages_leads_somewhere():
    pages = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]
    links = [
        (page.parent / target) if target else page
        for page in pages
        for target in re.findall(r"\]\((?!http)([^)#]*)[^)]*\)", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
