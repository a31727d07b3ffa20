"""A host serves this page at any address, so it loads nothing and links absolutely."""

import html
from string import Template

from coursetools.outputs.output import Site, TextFiles
from coursetools.project import TOOL, Project


class NotFound(TextFiles):
    def addresses(self, project: Project) -> list[str]:
        return ["404.html"]

    def inputs(self, site: Site, address: str) -> str:
        title, url = html.escape(site.project.title), html.escape(site.project.site_url)
        template = Template((TOOL / "templates/404.html").read_text(encoding="utf-8"))
        home = f'<a href="{url}/">{title}</a>' if url else title
        return template.substitute(site.project.theme.model_dump(), title=title, home=home)
