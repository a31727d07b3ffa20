"""Every deck in Chromium, opened from the disk with no network."""

import re

import pytest
from decks import SCREENS, layout_problems, open_deck, violations
from lessons import KITS

from coursetools.paths import output


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("kit", KITS)
def test_nothing_overflows_or_is_too_small(built, browser, kit, screen):
    problems = []
    with open_deck(browser, built.site / output(kit), screen, problems) as page:
        assert layout_problems(page) + problems == []


@pytest.mark.parametrize("kit", KITS[:1])  # all are made of the same few parts
def test_a_deck_is_accessible(built, browser, kit):
    with open_deck(browser, built.site / output(kit), "4:3", []) as page:
        assert violations(page) == []


@pytest.mark.parametrize("kit", KITS)
def test_a_deck_has_no_source_syntax_and_nothing_of_the_instructors(built, kit):
    html = built.read(f"_site/{output(kit)}")
    slides = html[html.index("<main>") : html.index("</main>")]
    assert not re.search(r"\\q\{|\{\{<|:::|[☐☒]|<aside|fragment custom|--solution", slides)
