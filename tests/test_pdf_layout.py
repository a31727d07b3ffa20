"""The tests of the PDFs' layout can fail."""

import pytest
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
