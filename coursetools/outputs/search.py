"""The index that the search box loads."""

import json

from coursetools.level import page_settings
from coursetools.outputs.output import Site, TextFiles
from coursetools.outputs.page import Pages
from coursetools.outputs.practice import search_entries
from coursetools.project import Project, source_of


class SearchIndex(TextFiles):
    def addresses(self, project: Project) -> list[str]:
        return ["search.json"]

    def inputs(self, site: Site, address: str) -> str:
        project, index = site.project, []
        for name, page in site.made(Pages).items():
            wanted = page_settings(project.page(source_of(name)), project, "search")
            index += [] if wanted and wanted[0].is_false else page.sections
        return json.dumps([*index, *search_entries(site)], ensure_ascii=False)
