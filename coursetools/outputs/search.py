"""The indexes that the search box and the filters load."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from coursetools.outputs.output import Output, Product, Site, TextFiles
from coursetools.outputs.page import Pages
from coursetools.outputs.practice import search_entries
from coursetools.paths import source_of
from coursetools.project import Project
from coursetools.render.entry_index import (
    Listed,
    Record,
    entry_records,
    is_searched,
    listed_entries,
)


@dataclass(frozen=True)
class Entries(Product):
    records: list[Record]


def _json(records: list[Record]) -> str:
    return json.dumps(records, ensure_ascii=False, separators=(",", ":"))


class EntryIndex(Output[list[Listed], Entries]):
    """All that the filters need, and what the search box loads first."""

    called = "The search index"
    slow = True

    def addresses(self, project: Project) -> list[str]:
        return ["search-entries.json"]

    def inputs(self, site: Site, address: str) -> list[Listed]:
        return listed_entries(site.project)

    def make(self, batch: Mapping[str, list[Listed]]) -> Iterator[Entries]:
        for address, entries in batch.items():
            records = entry_records(entries) if entries else []
            yield Entries({address: _json(records).encode()}, records)


class SearchIndex(TextFiles):
    """The pages' sections, but for those that are entries."""

    def addresses(self, project: Project) -> list[str]:
        return ["search.json"]

    def inputs(self, site: Site, address: str) -> str:
        [entries] = site.made(EntryIndex).values()
        listed = {record["objectID"] for record in entries.records}
        sections = [
            section
            for name, page in site.made(Pages).items()
            if is_searched(site.project, source_of(name))
            for section in page.sections
            if section["href"] not in listed
        ]
        return _json([*sections, *search_entries(site)])
