"""Every formula of the reference, for citation managers and for programs."""

import json
import re
from urllib.parse import quote

from coursetools.addresses import formula_at, formula_pages
from coursetools.catalog import FORMULA, MARKDOWN_FIELDS
from coursetools.outputs.output import Site, TextFiles
from coursetools.paths import REFERENCE_PAGE, output, source_of
from coursetools.project import Project
from coursetools.reading.page import resolve
from coursetools.render.sitedata import Record

# One within the course: its text, its target and any title.
_LINK = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(((?:/(?!/)|#|[\w./-]+\.qmd)[^\s)]*)([^)]*)\)")


class CitationFiles(TextFiles):
    def addresses(self, project: Project) -> list[str]:
        kinds = ("json", "bib", "csl.json") if REFERENCE_PAGE in project.published else ()
        return [f"reference/formulas.{kind}" for kind in kinds]

    def inputs(self, site: Site, address: str) -> str:
        edition, entries = site.data.edition, site.data.catalog.entries[FORMULA].values()
        if address.endswith(".bib"):
            return "\n\n".join(map(edition.bibtex, entries)) + "\n"
        if ".csl" in address:
            listed = list(map(edition.csl, entries))
        else:
            listed = [
                _with_addresses(site, record)
                | {"used_in": [_address(site, f"/{path}") for path in record["used_in"]]}
                | {"url": edition.link(entry), "version": edition.version}
                for entry, record in zip(entries, site.data.formulas, strict=True)
            ]
        return json.dumps(listed, indent=1, ensure_ascii=False) + "\n"


def _address(site: Site, link: str) -> str:
    """In full, or else from this file. A draft has none."""
    project, (path, mark, name) = site.project, link.partition("#")
    target = resolve(REFERENCE_PAGE, path) if path else REFERENCE_PAGE
    if source_of(target) in site.data.course["drafts"]:
        return ""
    if formula := formula_at(project, REFERENCE_PAGE, link):
        target, mark, name = formula_pages(project)[formula], "", ""
    target = output(target) if target in project.published else target
    return f"{project.site_url or '..'}/{quote(target, safe='/%?=')}{mark}{name}"


def _with_addresses(site: Site, record: Record) -> Record:
    def link(match: re.Match[str]) -> str:
        address = _address(site, match[2])
        return f"[{match[1]}]({address}{match[3]})" if address else match[1]

    texts = {
        key: _LINK.sub(link, record[key]) for key in record if key in (*MARKDOWN_FIELDS, "note")
    }
    errata = [_with_addresses(site, erratum) for erratum in record.get("errata", [])]
    return record | texts | ({"errata": errata} if errata else {})
