"""The tests of the PDFs' layout can fail."""

import pytest
from paper_rules import broken_listings, sparse_pages, stray_figures
from pdf_layout import layout_faults

from coursetools import toolchain


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("#place[Some words]\nSome words", " on "),
        ("#box(width: 900pt)[#h(1fr) far]", "margin"),
        ("Table 1. Alone\n#v(1fr)\nA figure \\\nat the foot", "parted from its table"),
    ],
)
def test_the_layout_check_can_fail(tmp_path, source, says):
    toolchain.call(
        "typst",
        ["compile", "-", tmp_path / "a.pdf"],
        f"#set page(width: 1000pt, margin: 90pt)\n{source}",
    )
    assert says in next(layout_faults(tmp_path / "a.pdf"))


def test_the_rules_of_a_handout_can_fail():
    full = "word " * 100
    bodies = [f"See Figure 1.\n{full}\nx = 1", "A few words.", "Figure 1. Late\ny = 2"]
    pages = [f"Header\n{body}\nFooter" for body in bodies]
    assert list(sparse_pages(pages)) == ["page 2 has 3 words"]
    assert list(stray_figures(pages)) == ["Figure 1 is on page 3, and is named on [1]"]
    assert list(stray_figures(pages[::2])) == []
    assert broken_listings(pages, ["x = 1", "x = 1\ny = 2"]) == ["x = 1\ny = 2"]
