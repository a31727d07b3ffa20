"""For search engines, once the site has an address."""

import html
from urllib.parse import quote

from coursetools.addresses import formula_pages
from coursetools.outputs.output import Site, TextFiles
from coursetools.paths import output
from coursetools.project import Project


class Sitemap(TextFiles):
    def addresses(self, project: Project) -> list[str]:
        return ["sitemap.xml", "robots.txt"] if project.site_url else []

    def inputs(self, site: Site, address: str) -> str:
        url = site.project.site_url
        if address == "robots.txt":
            return f"Sitemap: {url}/sitemap.xml\n"
        pages = [quote(output(path)) for path in site.project.published if path != "404.qmd"]
        pages += map(
            quote, [*site.project.practice.values(), *formula_pages(site.project).values()]
        )
        urls = "".join(f"<url><loc>{html.escape(url)}/{page}</loc></url>\n" for page in pages)
        return (
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{urls}</urlset>\n'
        )
