"""What search finds on a page: one result for the page, and one for each section."""

from bs4 import Tag

from coursetools.source import one_line

_UNREAD = (
    "nav, script, style, .sourceCode, .cite, .term-tip, .filter, .answers, .downloads, "
    ".this-week, .materials, .explorer-note, .number-table, .symbol-table"
)
WHOLE = "\N{LEFT-TO-RIGHT ISOLATE}{}\N{POP DIRECTIONAL ISOLATE}"  # results are cut outside these


def _text(node: Tag) -> str:
    return one_line(node.get_text())


def searchable_sections(address: str, main: Tag) -> list[dict[str, str]]:
    """This takes the page apart."""
    for unread in main.select(_UNREAD):
        unread.extract()
    for part in main.find_all(["dt", "dd", "td", "th", "summary"]):
        part.append(" ")
    for maths in main.select("course-maths:not(:is(h1, h2, h3, h4, h5, h6) *)"):
        maths.string = WHOLE.format(maths.text)
    title = _text(main.h1) if main.h1 else ""
    sections = [section.extract() for section in main.select("section[id]")]
    found = []
    for part in [main, *sections]:
        heading = part.find(["h1", "h2", "h3", "h4", "h5", "h6"])
        name = _text(heading.extract()) if heading else ""
        href = address if part is main else f"{address}#{part['id']}"
        if (text := _text(part)) or (title and part is main):
            section = "" if part is main else name
            found.append(
                {"objectID": href, "href": href, "title": title, "section": section, "text": text}
            )
    return found
