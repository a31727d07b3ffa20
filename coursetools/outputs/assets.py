"""The fonts, styles and scripts that all pages share."""

from coursetools import toolchain
from coursetools.outputs.output import CopiedFiles, Site
from coursetools.paths import TOOL
from coursetools.project import Project
from coursetools.render.files import Files, read_files
from coursetools.render.web.fonts import small_fonts

# From the toolchain's Node packages to the site's assets/ folder.
ASSETS = {
    "katex/dist/fonts/*.woff2": "katex/fonts",
    "katex/LICENSE": "katex",
    "minisearch/dist/umd/index.js": "minisearch",
    "minisearch/LICENSE.txt": "minisearch",
    "@fontsource-variable/source-sans-3/files/*-latin-wght-*.woff2": "source-sans-3",
    "@fontsource-variable/source-sans-3/LICENSE": "source-sans-3",
    "@fontsource-variable/source-serif-4/files/*-latin-wght-*.woff2": "source-serif-4",
    "@fontsource-variable/source-serif-4/LICENSE": "source-serif-4",
}


class Assets(CopiedFiles):
    def addresses(self, project: Project) -> list[str]:
        return ["assets/"]

    def inputs(self, site: Site, address: str) -> Files:
        sources = [(toolchain.node_modules(), pattern, f"{to}/") for pattern, to in ASSETS.items()]
        sources += [(TOOL, "styles/*.css", ""), (TOOL, "browser/*.js", "")]
        fonts = {address + path: content for path, content in small_fonts().items()}
        return fonts | {
            f"{address}{folder}{path.rpartition('/')[2]}": content
            for root, pattern, folder in sources
            for path, content in read_files(root, pattern).items()
            if "/practice" not in path  # those go with the practice pages, if there are any
        }
