"""An instructor's own entries are found with no list of other names, on any subject."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st
from practising import in_node
from searching import SCRIPTS, misses, ranked

from coursetools.project import Project
from coursetools.render.entry_index import entry_records, listed_entries

TERMS = [
    ("hazard-ratio", "Hazard ratio", r"\hat\psi", "sigh hat", "Relative hazard, or $q_0$."),
    ("hazard", "Hazard", "h(t)", "aitch of tee", "Force of mortality."),
    ("km", "Kaplan–Meier curve", "", "KAP-lun", "Not the life table."),
    ("phase", "Phase II trial", "", "fayz", "The same."),
    ("minimization", "Minimization", "", "min", "The same."),
    ("cox", "Cox's model", r"\Gamma^2", "gamma squared", "The same."),
    ("nnt", "Number needed to treat", "", "en", "The same."),
]
QUERIES = {
    "hazard": ["hazard", "hazards", "What is a hazard?", "h(t)", "force of mortality", "hazrad"],
    "hazard-ratio": ["HR", "ψ̂", "psi hat", r"\hat{\psi}", "q nought", "q0", "hazardratio"],
    "km": ["kaplan meier", "kaplan-meir", "kapl", "survivors", "STEP  plot"],
    "phase": ["phase 2", "phase two trials"],
    "minimization": ["minimisation", "minimizing"],
    "cox": ["cox’s", "coxs model", "Γ²", "gamma^2"],
    "nnt": ["what does NNT stand for", "numbers needed"],
}


def with_terms(course):
    entries = [
        {"id": id, "name": name, "tex": tex, "say": say, "elsewhere": elsewhere, "week": 5}
        | {"meaning": "Of *survivors*, $a/(b+c)$." if id == "km" else "Words.", "example": "None."}
        | ({"also": ["step plot"]} if id == "km" else {})
        for id, name, tex, say, elsewhere in TERMS
    ]
    course.write(
        "glossary/own.yml", json.dumps({"topic": "Own", "entries": entries}, ensure_ascii=False)
    )
    return entry_records(listed_entries(Project(course.root)))


def test_names_are_derived_from_an_entrys_own_fields(course):
    records = with_terms(course)
    wanted = {query: [f"g:{id}"] for id, queries in QUERIES.items() for query in queries}
    assert misses(records, wanted) == {}
    assert ranked(records, ["zebra", "", "?"]) == {"zebra": [], "": [], "?": []}
    [text] = [record["text"] for record in records if record["id"] == "km"]
    assert text.startswith("Of survivors, \u2066a/(b + c)\u2069.")


def test_entries_that_no_published_page_lists_are_left_out(course):
    course.edit("glossary/index.qmd", "title:", "draft: true\ntitle:")
    assert {record["kind"] for record in with_terms(course)} == {"formula"}


@settings(max_examples=3, deadline=None, derandomize=True, database=None)
@given(st.lists(st.text() | st.text("ab1 ^\\{}()*.'σ̂"), min_size=60, max_size=60, unique=True))
def test_any_name_can_be_indexed_and_any_query_asked(texts):
    records = [
        {"kind": "term", "id": f"t{i}", "section": text, "about": "", "text": ""}
        | {"symbol": text, "say": text, "elsewhere": text}
        for i, text in enumerate(["Anchor", *texts])
    ]
    found = ranked(records, [*texts, "anchor"])
    assert found["anchor"][0] == "g:t0"


def test_entries_of_a_page_that_is_kept_out_of_search_are_marked(course):
    course.edit("glossary/index.qmd", "title:", "search: false\ntitle:")
    marks = {(r["kind"] == "formula", r.get("unsearched", False)) for r in with_terms(course)}
    assert marks == {(True, False), (False, True)}


def test_an_entry_knows_how_many_use_its_name(course):
    records = {record["id"]: record for record in with_terms(course)}
    assert records["hazard"]["mentions"] == 2  # itself, and the hazard ratio
    assert "mentions" not in records["hazard-ratio"]


def test_records_that_come_later_are_found_by_a_query_asked_before():
    entry = {"kind": "term", "id": "hazard", "section": "Hazard", "about": "", "text": "A rate."}
    section = {"href": "week.html#rates", "title": "Week", "section": "Rates", "text": "Hazard."}
    ask = """async (entry, section) => {
      const rank = await searchRanking([entry]);
      const names = () => rank("rates").map(({ record }) => record.section);
      return [names(), await rank.add([section]).then(names)];
    }"""
    found = in_node(ask, entry, section, scripts=SCRIPTS, library="MiniSearch")
    assert found == [["Hazard"], ["Rates", "Hazard"]]
