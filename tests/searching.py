"""Score files of queries by the site's own ranking of the course's entries. No build is needed.

    PYTHONPATH=. python tests/searching.py FILE…

Each line is `query | g:TERM r:FORMULA …`, and any of its ids is right. A `#` starts a comment line.
"""

import sys
from functools import cache
from pathlib import Path

from practising import in_node

from coursetools.project import Project
from coursetools.render.entry_index import entry_records, listed_entries

SCRIPTS = ("search-words", "search-names", "search-index", "search-rank")
_RANK = """async (records, queries) => {
  const rank = await searchRanking(records);
  const name = ({ record: { kind, id, href } }) =>
    (kind ? `${kind === "formula" ? "r" : "g"}:${id}` : href);
  return queries.map((query) => rank(query).map(name));
}"""


@cache
def records_of(root):
    return entry_records(listed_entries(Project(root)))


def ranked(records, queries):
    """For each query, what it finds, best first."""
    found = in_node(_RANK, records, list(queries), scripts=SCRIPTS, library="MiniSearch")
    return dict(zip(queries, found, strict=True))


def search(page, words):
    """Type into the search box of a page in a browser, and return the results' links."""
    if not page.locator("dialog.search[open]").count():
        page.get_by_role("button", name="Search").locator("visible=true").first.click()
    page.get_by_role("searchbox", name="Search the course").fill(words)
    return page.get_by_role("list", name="Results").get_by_role("link")


def read_queries(file):
    lines = Path(file).read_text(encoding="utf-8-sig").splitlines()
    rows = (line.rpartition("|") for line in lines if line.strip() and not line.startswith("#"))
    return {query.strip(): right.split() for query, _, right in rows}


def misses(records, queries):
    """Each query whose first result is wrong, and its first three."""
    found = ranked(records, queries).items()
    return {query: got[:3] for query, got in found if not set(got[:1]) & set(queries[query])}


if __name__ == "__main__":
    for file in sys.argv[1:]:
        queries = read_queries(file)
        wrong = misses(records_of(Path(__file__).parents[1]), queries)
        for query, got in wrong.items():
            print(f"  {query}: wanted {' or '.join(queries[query])}, got {got}")
        print(f"{file}: {len(queries) - len(wrong)} of {len(queries)} first")
