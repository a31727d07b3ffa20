"""Quarto gets runs of words as one element, which must show nowhere."""

import pytest
from support import pdf_pages

WEEK = """---
title: "Week 2: Words"
---

One plain run, of words;
then *a stressed part* and un**broken** words $x$ apart. A SHOUT ends here.
"""
SHOWN = "One plain run, of words; then a stressed part and unbroken words"
FILTER = 'return { { Str = function(s) if s.text == "SHOUT" then return "whisper" end end } }'


@pytest.mark.parametrize(("filters", "word"), [("", "SHOUT"), ("filters: [quiet.lua]", "whisper")])
def test_words_come_out_as_typed_and_an_authors_filter_sees_each(course, filters, word):
    course.without_look_up().write("weeks/02-joined.qmd", WEEK)
    course.write("_quarto.yml", f"{course.read('_quarto.yml')}\n{filters}\n")
    course.write("quiet.lua", FILTER)
    course.build()
    printed = " ".join(pdf_pages(course.site / "weeks/02-joined.pdf"))
    for text in (course.soup("weeks/02-joined").main.text, printed):
        assert SHOWN in " ".join(text.split())
        assert f"A {word} ends here." in " ".join(text.split())
