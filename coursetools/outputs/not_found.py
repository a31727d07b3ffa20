"""A host serves this page at any address, so it has no assets and links absolutely."""

import html
from string import Template

from coursetools.outputs.output import Site, TextFiles
from coursetools.paths import TOOL
from coursetools.project import Project

# With no address set, the site's root is the nearest folder above that holds its search index.
_FIND_HOME = """<a href="/" id="home">{}</a><script>(async () => {{
  const folders = location.pathname.split("/");
  while (folders.pop() !== undefined && folders.length) {{
    const root = `${{location.origin}}${{folders.join("/")}}/`;
    const reply = await fetch(`${{root}}search.json`, {{ method: "HEAD" }}).catch(() => ({{}}));
    if (reply.ok) return document.getElementById("home").setAttribute("href", root);
  }}
}})()</script>"""


class NotFound(TextFiles):
    def addresses(self, project: Project) -> list[str]:
        return ["404.html"]

    def inputs(self, site: Site, address: str) -> str:
        title, url = html.escape(site.project.title), html.escape(site.project.site_url)
        template = Template((TOOL / "templates/404.html").read_text(encoding="utf-8"))
        home = f'<a href="{url}/">{title}</a>' if url else _FIND_HOME.format(title)
        return template.substitute(site.project.theme.model_dump(), title=title, home=home)
