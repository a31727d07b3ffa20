"""What students type leads to the entry that defines it. The ranking is the browser's own."""

from searching import misses, read_queries, records_of
from support import ROOT

FILES = sorted((ROOT / "tests/data/queries").glob("*.txt"))


def key(record):
    return f"{'r' if record['kind'] == 'formula' else 'g'}:{record['id']}"


def test_nineteen_in_twenty_of_each_file_of_queries_put_the_right_entry_first():
    records, files = records_of(ROOT), {file.name: read_queries(file) for file in FILES}
    assert files
    for name, queries in files.items():
        assert {one for right in queries.values() for one in right} <= set(map(key, records)), name
        wrong = misses(records, queries)
        assert len(wrong) <= 0.05 * len(queries), (name, wrong)


def test_each_name_of_each_entry_finds_an_entry_of_that_name():
    queries = {}
    for record in records_of(ROOT):
        for name in record["section"], *record.get("also", ()):
            queries.setdefault(name.lower(), []).append(key(record))
    assert misses(records_of(ROOT), queries) == {}
