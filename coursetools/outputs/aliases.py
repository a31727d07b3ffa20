"""A page's old addresses, from `aliases` in its front matter. Each sends readers on."""

import html
import json
import posixpath
from urllib.parse import quote

from coursetools.addresses import aliases
from coursetools.outputs.output import Site, TextFiles
from coursetools.paths import output
from coursetools.project import Project

_PAGE = """<!DOCTYPE html>
<html lang="{lang}"><meta charset="utf-8"><title>This page has moved</title>
<script>location.replace({script} + location.search + location.hash)</script>
<noscript><meta http-equiv="refresh" content="0; url={link}"></noscript>
<link rel="canonical" href="{link}"><link rel="icon" href="data:,">
<a href="{link}">This page has moved.</a>
"""


class Aliases(TextFiles):
    def addresses(self, project: Project) -> list[str]:
        return [old for old, _, _ in aliases(project)]

    def inputs(self, site: Site, address: str) -> str:
        page = next(path for old, path, _ in aliases(site.project) if old == address)
        link = quote(posixpath.relpath(f"/{output(page)}", posixpath.dirname(f"/{address}")))
        lang = html.escape(site.project.settings.lang)
        return _PAGE.format(lang=lang, link=link, script=json.dumps(link))
