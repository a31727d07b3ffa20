"""What the course promises of its own glossary and reference."""

import pytest
import yaml
from support import ROOT

from coursetools import __version__
from coursetools.catalog import FORMULA, PAIR, TERM, Catalog
from coursetools.formulas.permanence import read_ledger
from coursetools.numbers.rules import NumberCheck
from coursetools.project import Project
from coursetools.reading import markdown
from coursetools.render.sitedata import _shown
from coursetools.source import one_line

PROJECT = Project(ROOT)
CATALOG = Catalog(PROJECT)
CURRENT = [entry for entry in CATALOG if not entry.successor]
FORMULAS = [entry for entry in CURRENT if entry.kind is FORMULA]


@pytest.mark.parametrize(("kind", "least"), [(FORMULA, 60), (TERM, 90), (PAIR, 10)])
def test_there_are_enough_entries(kind, least):
    assert sum(entry.kind is kind for entry in CURRENT) >= least


def test_every_lesson_has_a_formula():
    weeks = {entry.node.get("week").text for entry in FORMULAS}
    topics = {page.stem for page in ROOT.glob("topics/*.qmd")}
    assert weeks == {*map(str, range(1, PROJECT.weeks + 1)), *topics}


def test_every_formula_has_a_scipy_call_in_short_lines():
    calls = {entry.id: entry.node.get("scipy").text.splitlines() for entry in FORMULAS}
    assert [name for name, lines in calls.items() if not lines] == []
    assert [line for lines in calls.values() for line in lines if len(line) > 48] == []


def test_every_formula_names_two_to_four_others():
    for entry in FORMULAS:
        named = [node.text for node in entry.node.get("related").items]
        assert 2 <= len(named) == len(set(named) - {entry.id}) <= 4, entry.id


def test_readers_are_not_shown_how_a_derivation_is_checked():
    typed = CATALOG.entries[FORMULA]["binomial-mle"].node.get("derivation")
    assert r"so $k = n\pi${check=" in typed.text
    assert r"so $k = n\pi$. The score" in _shown(typed)
    assert [entry.id for entry in CURRENT if "check=" in str(_shown(entry.node))] == []


def test_every_example_holds_a_recomputed_number():
    documents = markdown.expand([list(entry.items(["example"])) for entry in CURRENT])
    bare = []
    for entry, items in zip(CURRENT, documents, strict=True):
        check = NumberCheck(PROJECT.weeks)
        list(check.faults(items))
        bare += [] if check.tally.recomputed else [entry.id]
    assert bare == []


def test_every_entry_is_in_the_ledger():
    ledger = read_ledger(PROJECT)
    missing = [
        entry.id
        for entry in CATALOG
        if (history := ledger.get(entry.kind.folder, {}).get(entry.id)) is None
        or (entry.kind is FORMULA and history[-1] != one_line(entry.node.get("tex").text))
    ]
    assert missing == [], "when these are ready to publish, run: python3 run.py record"


def test_the_cited_version_is_the_packages():
    cited = yaml.safe_load((ROOT / "CITATION.cff").read_text(encoding="utf-8"))["version"]
    assert cited == __version__


def test_the_citation_file_offers_no_choice_of_licences():
    assert not Project(ROOT).yaml("CITATION.cff").get("license").items


@pytest.mark.xdist_group("check")
def test_every_page_and_entry_can_be_reused_by_the_next_build(checked):
    assert checked.inputs.complete
