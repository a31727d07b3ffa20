"""Put a site together from its rendered pages and from what they share."""

import html
import json
from collections.abc import Mapping
from fnmatch import fnmatch
from string import Template
from urllib.parse import quote

from coursetools import toolchain
from coursetools.downloads import REQUIREMENTS
from coursetools.formulas.citations import citation_files
from coursetools.project import REFERENCE_PAGE, VERBATIM, Project, output
from coursetools.render.book import book
from coursetools.render.collect import Made
from coursetools.render.files import Files, read_files
from coursetools.render.notebook import with_install_line
from coursetools.render.sitedata import SiteData

# From the toolchain's Node packages to the site's assets/ folder.
ASSETS = {
    "katex/dist/katex.min.css": "katex",
    "katex/dist/fonts/*.woff2": "katex/fonts",
    "katex/LICENSE": "katex",
    "@fontsource-variable/source-sans-3/files/*-latin-wght-*.woff2": "source-sans-3",
    "@fontsource-variable/source-sans-3/LICENSE": "source-sans-3",
    "@fontsource-variable/source-serif-4/files/*-latin-wght-*.woff2": "source-serif-4",
    "@fontsource-variable/source-serif-4/LICENSE": "source-serif-4",
}


def web_files(project: Project, made: Mapping[str, Made]) -> Files:
    """These pages, with all that they need in a browser."""
    targets = {target for page in made.values() for target in page.targets}
    listed = project.settings.get("project", "resources")
    patterns = ["CNAME", *(node.text.strip("/") for node in [listed, *listed.items] if node.text)]
    files = {
        path: (project.root / path).read_bytes()
        for path in project.public_files
        if path in targets or any(fnmatch(path, p) or fnmatch(path, f"{p}/*") for p in patterns)
        if path.startswith(VERBATIM) or not path.endswith(".qmd")
    }
    return files | _assets(project) | {k: v for p in made.values() for k, v in p.files.items()}


def some_pages(project: Project, data: SiteData, made: Mapping[str, Made]) -> Files:
    """These pages, with their notebooks and the package that those need."""
    url, wheel = project.site_url, data.wheel.address
    return {
        **web_files(project, made),
        **data.wheel.build(),
        **({REQUIREMENTS: f"{url}/{wheel}\n".encode()} if url else {}),
        **{
            address: with_install_line(content, url, wheel)
            for page in made.values()
            for address, content in page.files.items()
            if address.endswith(".ipynb")
        },
    }


def whole_site(project: Project, data: SiteData, made: Mapping[str, Made]) -> Files:
    index = [entry for page in made.values() for entry in page.search]
    return {
        **_not_found(project),
        **some_pages(project, data, made),
        **_sitemap(project),
        **(citation_files(project, data.formulas) if REFERENCE_PAGE in made else {}),
        **book(project, data, made),
        "search.json": json.dumps(index, ensure_ascii=False).encode(),
    }


def _assets(project: Project) -> Files:
    ours = project.root / "_extensions/course"
    sources = [(toolchain.node_modules(), pattern, f"{to}/") for pattern, to in ASSETS.items()]
    return {
        f"assets/{folder}{path.rpartition('/')[2]}": content
        for root, pattern, folder in [*sources, (ours, "styles/*.css", ""), (ours, "scripts/*", "")]
        for path, content in read_files(root, pattern).items()
    }


def _not_found(project: Project) -> Files:
    """A host serves this page at any address, so it loads nothing and links absolutely."""
    title = html.escape(project.title)
    home = f'<a href="{html.escape(project.site_url)}/">{title}</a>' if project.site_url else title
    template = Template(project.source("_extensions/course/404.html").text)
    return {"404.html": template.substitute(title=title, home=home).encode()}


def _sitemap(project: Project) -> Files:
    if not project.site_url:
        return {}
    pages = [quote(output(path)) for path in project.published if path != "404.qmd"]
    urls = "".join(f"<url><loc>{html.escape(project.site_url)}/{p}</loc></url>\n" for p in pages)
    return {
        "sitemap.xml": (
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{urls}</urlset>\n'
        ).encode(),
        "robots.txt": f"Sitemap: {project.site_url}/sitemap.xml\n".encode(),
    }
