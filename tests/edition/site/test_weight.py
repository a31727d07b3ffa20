"""What a student on a phone pays to open a page."""

import pytest
from lessons import LESSONS
from weight import first_view


@pytest.mark.parametrize("name", [path.removesuffix(".qmd") for path in LESSONS])
def test_a_lessons_first_view_is_light_and_holds_still(browser, address, name):
    for width in (375, 1280):
        sizes, shift = first_view(browser, f"{address}{name}.html", width)
        assert sum(sizes.values()) <= 300, sizes
        assert shift < 0.05
        assert [url for url in sizes if not url.startswith(address)] == []


def test_the_reference_list_is_light_and_holds_still(browser, address):
    sizes, shift = first_view(browser, f"{address}reference/index.html", 375)
    assert sum(sizes.values()) <= 300, sizes
    assert shift < 0.05


def test_the_glossary_is_light_and_holds_still_where_a_link_lands(browser, address):
    for width, term in ((375, ""), (375, "#p-value"), (1280, "#leverage")):
        sizes, shift = first_view(browser, f"{address}glossary/index.html{term}", width)
        assert sum(sizes.values()) <= 300, sizes
        assert shift < 0.05
