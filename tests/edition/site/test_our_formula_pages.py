"""Each formula's page is light, and prints on one sheet. The largest stand for the rest."""

import re

import pypdfium2
from lessons import FORMULAS
from weight import first_view


def pages(built):
    return {entry.id: built.read(f"_site/reference/{entry.id}.html") for entry in FORMULAS}


def test_the_heaviest_page_for_each_set_of_fonts_is_light(built, browser, address):
    fonts = r"\b(?:math(?:bf|cal|bb|sf|tt)|amsrm|boldsymbol|textbf|<em)\b"
    by_size = sorted(pages(built).items(), key=lambda page: len(page[1]))
    heaviest = {frozenset(re.findall(fonts, html)): name for name, html in by_size}
    for name in heaviest.values():
        sizes, shift = first_view(browser, f"{address}reference/{name}.html", 375)
        assert sum(sizes.values()) <= 150, (name, sizes)
        assert shift < 0.05
        assert [url for url in sizes if not url.startswith(address)] == []


def test_the_longest_pages_print_on_one_sheet(built, visit):
    def length(html):
        printed = re.sub(r"(?s)<details.*?</details>|<math.*?</math>|<pre id=.*?</pre>", "", html)
        return len(re.sub("<[^>]*>", "", printed))

    for name, _ in sorted(pages(built).items(), key=lambda page: length(page[1]))[-4:]:
        page = visit(f"reference/{name}.html")
        for paper in ("Letter", "A4"):
            [sheet] = pypdfium2.PdfDocument(page.pdf(format=paper))
            assert f"[Formula {name}]".replace("-", "").replace(" ", "") in re.sub(
                r"[\s\x02\ufffe-]", "", sheet.get_textpage().get_text_range()
            )


def test_the_contents_of_the_sheet_each_lead_somewhere(built):
    page = built.soup("reference/sheet")
    targets = [link.get("data-scroll-target", "") for link in page.select("#TOC a")]
    assert len(targets) > 10
    assert [target for target in targets if not page.find(id=target[1:])] == []
