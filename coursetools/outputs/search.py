"""The indexes that the search box and the filters load."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from coursetools.level import page_settings
from coursetools.outputs.output import Output, Product, Site, TextFiles
from coursetools.outputs.page import Pages
from coursetools.outputs.practice import search_entries
from coursetools.project import Project, source_of
from coursetools.render.entry_index import Listed, Record, entry_records, listed_entries


@dataclass(frozen=True)
class Entries(Product):
    records: list[Record]


def _json(records: list[Record]) -> str:
    return json.dumps(records, ensure_ascii=False, separators=(",", ":"))


class EntryIndex(Output[list[Listed], Entries]):
    """For the filters, which need no lessons, and work on a page that is kept out of search."""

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
    def addresses(self, project: Project) -> list[str]:
        return ["search.json"]

    def inputs(self, site: Site, address: str) -> str:
        project, [made] = site.project, site.made(EntryIndex).values()
        entries: list[Record] = []
        sections: list[Record] = []
        for name, page in site.made(Pages).items():
            wanted = page_settings(project.page(source_of(name)), project, "search")
            if wanted and wanted[0].is_false:
                continue
            listed = {
                r["objectID"]: r for r in made.records if r["objectID"].startswith(f"{name}#")
            }
            title = page.sections[0]["title"] if page.sections else ""
            entries += [record | {"title": title} for record in listed.values()]
            sections += [section for section in page.sections if section["href"] not in listed]
        return _json([*entries, *sections, *search_entries(site)])
