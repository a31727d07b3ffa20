"""What search knows of each term, pair and formula. It comes from the YAML, and from no page."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from coursetools import toolchain
from coursetools.addresses import formula_pages
from coursetools.catalog import FORMULA, KINDS, PAIR, TERM, Catalog, Entry, Kind
from coursetools.level import page_settings
from coursetools.paths import lesson_name, output
from coursetools.project import Project
from coursetools.reading.items import Shortcode
from coursetools.reading.pandoc import DIALECT
from coursetools.render.fitting import Fitting
from coursetools.render.sitedata import as_read
from coursetools.render.web.maths_as_text import maths_as_text
from coursetools.render.web.sections import WHOLE

Record = dict[str, Any]
_NOUNS = {TERM: "term", PAIR: "pair", FORMULA: "formula"}
_TEXT = ("meaning", "first", "second", "holds", "avoid", "derivation", "example", "elsewhere")
_MATHS = re.compile(WHOLE.format("(.*?)"), re.DOTALL)
_FLAT = str.maketrans("’‘", "''", WHOLE.format(""))


@dataclass(frozen=True)
class Listed:
    """An entry on its way into the index."""

    plain: Record
    markdown: dict[str, str]
    tex: str


def is_searched(project: Project, path: str) -> bool:
    wanted = page_settings(project.page(path), project, "search")
    return not (wanted and wanted[0].is_false)


def listed_entries(project: Project) -> list[Listed]:
    """Those that a published page lists."""
    catalog, fitting = Catalog(project), Fitting(project)
    weeks = {str(one.number or lesson_name(one.path)): one.week for one in fitting.labels.lessons}

    def listed(entry: Entry, page: str) -> Listed:
        field, place = entry.node.get, f"{output(page)}#{entry.id}"
        week = weeks.get(field("week").text.lstrip("0"))
        terms = [*field("symbols").items, *field("terms").items]
        names = [catalog.entries[TERM][term.text].value.name for term in terms]
        plain = {
            "objectID": place,
            "href": formula_pages(project).get(entry.id, place) if entry.kind == FORMULA else place,
            "kind": _NOUNS[entry.kind],
            "id": entry.id,
            "section": as_read(field("name")),
            "also": [name.text for name in field("also").items],
            "say": field("say").text,
            "retired": entry.successor,
            "unsearched": not is_searched(project, page),
            "about": ". ".join([entry.topic, *([f"Week {week}"] if week else []), *names]),
        }
        markdown = {name: fitting.text(as_read(field(name))) for name in _TEXT if field(name).text}
        return Listed(plain, markdown, entry.tex)

    pages = {kind: page for kind in KINDS if (page := _page_that_lists(project, kind))}
    return [listed(entry, pages[entry.kind]) for entry in catalog if entry.kind in pages]


def _page_that_lists(project: Project, kind: Kind) -> str:
    for path in sorted(project.published, key=lambda path: path != kind.page):
        items = project.page(path).shown_items()
        if any(isinstance(item, Shortcode) and item.name == kind.listing for item in items):
            return path
    return ""


def entry_records(entries: Sequence[Listed]) -> list[Record]:
    """With all their Markdown and TeX as plain text."""
    texts = [text for entry in entries for text in entry.markdown.values()]
    plain = dict(zip(texts, toolchain.script("to_plain.lua", texts, DIALECT, "tex"), strict=True))
    maths = _as_text([*(e.tex for e in entries if e.tex), *_MATHS.findall("".join(plain.values()))])
    records = []
    for entry in entries:
        fields = {
            name: _MATHS.sub(lambda tex: WHOLE.format(maths[tex[1]]), plain[text])
            for name, text in entry.markdown.items()
        }
        symbol = maths.get(entry.tex, "")
        record = entry.plain | {"symbol": symbol, "elsewhere": fields.get("elsewhere")}
        record["about"] = f"{record['about']}. {fields.get('meaning', '')}"
        lead = [f"{WHOLE.format(symbol)}."] if symbol else []
        text = " ".join([*(["Retired."] if record["retired"] else []), *lead, *fields.values()])
        records.append({key: value for key, value in record.items() if value} | {"text": text})
    return _with_renown(records)


def _with_renown(records: list[Record]) -> list[Record]:
    """Each gets its name without what qualifies it, and the number of entries that use that."""
    texts = [f"{record['section']} {record['text']}".translate(_FLAT).lower() for record in records]
    for record in records:
        short = re.sub(r"\s*\(.*\)$", "", record["section"]).split(", ")[0]
        name = short.translate(_FLAT).lower()
        if short not in ("", record["section"]):
            record["short"] = short
        if name and (count := sum(name in text for text in texts)) > 1:
            record["mentions"] = count
    return records


def _as_text(texs: Iterable[str]) -> dict[str, str]:
    each = list(dict.fromkeys(texs))
    results = toolchain.script("katex.js", [{"tex": tex, "display": True} for tex in each])
    return {tex: maths_as_text(result["html"]) for tex, result in zip(each, results, strict=True)}
