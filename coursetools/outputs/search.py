"""The index that the search box loads."""

import json

from coursetools.outputs.output import Site, TextFiles
from coursetools.outputs.page import Pages
from coursetools.project import Project


class SearchIndex(TextFiles):
    def addresses(self, project: Project) -> list[str]:
        return ["search.json"]

    def inputs(self, site: Site, address: str) -> str:
        index = [section for page in site.made(Pages).values() for section in page.sections]
        return json.dumps(index, ensure_ascii=False)
