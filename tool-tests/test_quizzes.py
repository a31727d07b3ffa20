"""The files for Blackboard, Canvas and Moodle, as other code reads them back."""

import re
import time
import unicodedata
from decimal import Decimal
from fractions import Fraction
from urllib.parse import unquote

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from quiz_readers import blackboard, canvas, moodle, page, seen
from quiz_samples import (
    PNG,
    SYNTAX,
    choice,
    figure,
    line,
    markdown,
    maths,
    para,
    pool,
    saying,
    typed,
    variant,
)

from coursetools.assess.quizzes import quiz_files

FEW = settings(max_examples=25, deadline=None, derandomize=True)


def exported(*pools, title="Quiz"):
    """For Blackboard, Canvas and Moodle: the questions of each pool."""
    files, _ = quiz_files("quiz", title, pools)
    return [list(found.values()) for found in (blackboard(files), canvas(files)[0], moodle(files))]


def only(*parts, **more):
    return [item for [[item]] in exported(pool(variant(*parts, **more)))]


@pytest.mark.parametrize(
    ("key", "tolerance", "places", "low", "high"),
    [
        (0.1 + 0.2, 0.01, 2, "0.29", "0.31"),
        (-11.7, 0.02, 2, "-11.72", "-11.68"),
        (0.03456, 5e-5, 4, "0.03451", "0.03461"),
        (0.3 - 0.1 - 0.2, 0.05, 1, "-0.05", "0.05"),
        (1200.0, 0, None, "1200", "1200"),
        (635013559600, 0, None, "635013559600", "635013559600"),
    ],
)
def test_each_system_accepts_just_the_range_of_practice(key, tolerance, places, low, high):
    for item in only(typed(key, tolerance, places)):
        [box] = item.boxes
        assert [ends for ends, right, _ in box.answers if right] == [(Decimal(low), Decimal(high))]


@FEW
@given(st.lists(st.tuples(st.floats(-1e4, 1e4), st.integers(5, 50), st.integers(0, 4)), min_size=1))
def test_a_key_keeps_its_digits(keys):
    parts = [typed(key, tenths / 10 ** (places + 1), places) for key, tenths, places in keys]
    for [items] in exported(pool(*map(variant, parts))):
        for item, (key, tenths, places) in zip(items, keys, strict=True):
            low, high = map(Fraction, item.boxes[0].answers[0][0])
            assert (high - low) / 2 == Fraction(tenths, 10 ** (places + 1))
            assert abs((high + low) / 2 - Fraction(key)) < Fraction(1, 10 ** (places + 6))


def test_the_question_says_the_unit_and_the_precision():
    for item in only(typed(places=2)):
        assert "Find it." in seen(item.text)
        assert "The SE, in grams (to 2 decimal places):" in seen(item.text)


def test_canvas_asks_for_a_multiple_of_a_key_that_it_would_round():
    plain, scaled, _ = only(typed(0.000123, 1e-6, 6))
    assert plain.boxes[0].answers[0][0] == (Decimal("0.000122"), Decimal("0.000124"))
    assert scaled.boxes[0].answers[0][0] == (Decimal("0.0122"), Decimal("0.0124"))
    assert "grams, multiplied by 100 (to 4 decimal places):" in seen(scaled.text)


def test_only_moodle_knows_a_mistake_and_it_gives_no_marks():
    *others, told = only(typed(wrong=7.5))
    assert told.boxes[0].matched("7.54") == [False, "You used the SD."]
    assert told.boxes[0].matched("2.54")[0]
    assert [len(item.boxes[0].answers) for item in others] == [1, 1]
    files, _ = quiz_files("quiz", "Quiz", [pool(variant(typed(wrong=7.5)))])
    assert b">2.5<" in files["quiz-canvas.zip"]
    assert not re.search(rb"7\.5|used the SD", files["quiz-canvas.zip"])


def test_a_mistaken_count_is_known_when_it_is_rounded():
    count = typed(22, 0, None, wrong=41.25)
    for [item] in exported(pool(variant(count)), pool(variant(count, choice())))[2]:
        assert item.boxes[0].matched("41") == [False, "You used the SD."]
        assert item.boxes[0].matched("22")[0] and not item.boxes[0].matched("22.1")[0]


def test_options_keep_their_order_and_reasons():
    items = only(choice())
    for item in items:
        options = [(seen(text), right) for text, right, _ in item.boxes[0].answers]
        assert options == [("Less", False), ("More", True), ("Equal", False)]
        assert "Divide" not in item.text and "hint" not in item.text
    for item in items[1:]:
        reasons = [seen(reason) for *_, reason in item.boxes[0].answers]
        assert reasons == ["No. Since Less", "Right. Since More", "No. Since Equal"]
        assert seen(item.solution).endswith("Divide.")


def test_a_canvas_quiz_is_unpublished_and_shows_no_results():
    _, chosen = canvas(quiz_files("quiz", "Quiz", [pool(variant(typed()))])[0])
    assert (chosen["available"], chosen["show_correct_answers"]) == ("false", "false")
    assert chosen["hide_results"] == "always"


def test_no_name_tells_the_method():
    files, _ = quiz_files("quiz", "Quiz", [pool(variant(typed()), variant(typed(3)))])
    assert b"paired" not in files["quiz-canvas.zip"].lower()
    for [items] in (canvas(files)[0].values(), moodle(files).values()):
        assert [item.name for item in items] == ["Question 01, version 1", "Question 01, version 2"]
    assert "Question 01: 2 points, one of 2, from 07-intervals/paired" in str(
        files["quiz-pools.txt"]
    )


def three_parts(n):
    parts = typed(n), typed(10 + n, question=f"It is {n}. Go on."), choice()
    return variant(*parts, stem=para(f"Study {n}."))


def test_parts_stand_alone_and_share_no_variant():
    *split, [whole] = exported(pool(*map(three_parts, range(7)), points=1))
    for first, second, third in split:
        studies = [[re.search(r"Study (\d)", i.text)[1] for i in p] for p in (first, second, third)]
        assert studies == [["0", "3", "6"], ["1", "4"], ["2", "5"]]
        assert "Go on" not in first[0].text and first[1].boxes[0].matched("3")[0]
        assert re.search("Find it.*Your question:.*It is 1. Go on", seen(second[0].text))
        assert second[0].boxes[0].matched("11")[0] and not second[0].boxes[0].matched("1")[0]
        assert re.search("Go on.*Your question:.*Which", seen(third[0].text))
    assert sorted(str(items[0].points) for items in split[1]) == ["0.33", "0.33", "0.34"]
    assert len(whole) == 7 and whole[4].points == 1
    first, second, third = whole[4].boxes
    assert first.matched("4.05")[0] and second.matched("14")[0] and not first.matched("4.06")[0]
    assert second.matched("7.5") == [False, "You used the SD."]
    assert [right for _, right, _ in third.answers] == [False, True, False]


def test_too_few_variants_for_the_parts_get_a_note():
    files, [note] = quiz_files("quiz", "Quiz", [pool(three_parts(1), three_parts(2))])
    assert "more parts than variants" in note
    assert [len(items) for items in blackboard(files).values()] == [1, 1, 1]


def test_a_box_with_no_question_answers_the_one_before():
    both = variant(typed(question="Find both ends."), typed(question=""))
    for _, [second] in exported(pool(both, both))[:2]:
        assert "Find both ends." in second.text and "earlier step" not in second.text


RICH = """
| Group | Mean |
| :--- | ---: |
| A | $-1.5$ |

c.  third
d.  fourth

- x^2^ is *big*

> So it is [true](https://example.org/a_b).

```
if a<b:
    print("$$")
```
"""


def test_tables_lists_quotations_listings_and_figures_arrive():
    pools = [pool(variant(typed(), stem=markdown(RICH) + figure("Two bars")))]
    [[plain]], *others = exported(*pools)
    for [[item]] in others:
        shown = page(item.text)
        assert [cell.text for cell in shown.select("th[scope=col]")] == ["Group", "Mean"]
        assert "text-align: right" in shown.select("td")[1]["style"]
        assert (shown.ol["start"], shown.ol["type"], shown.ul.sup.text) == ("3", "a", "2")
        assert shown.blockquote.a["href"] == "https://example.org/a_b"
        assert shown.pre.text == 'if a<b:\n    print("$$")'
        image = shown.find("img", alt="Two bars")
        assert (item.files[image["src"]], image["width"]) == (PNG, "400")
    assert plain.text.replace("\u2060", "").replace("\xa0", " ") == (
        "Table, row by row: [Group | Mean] [A | −1.5] (c) third (d) fourth • x^(2) is big "
        '“So it is true (https://example.org/a_b).” [Line 1: if a<b:] [Line 2:     print("$$")] '
        "[A figure, in words: Two bars] Find it. The SE, in grams (to 1 decimal place):"
    )
    files, notes = quiz_files("quiz", "Quiz", pools)
    assert files["quiz-blackboard/question-01-figure-1-row-1.png"] == PNG
    assert [re.search(r"takes no (\w+)", n)[1] for n in notes] == ["tables", "listings", "figures"]


def test_maths_is_as_each_system_reads_it():
    plain, image, tex = only(typed(), stem=markdown(r"Is $a<\frac{x+1}{2n}$? $$\sqrt{n}$$"))
    assert plain.text.startswith("Is a < (x + 1)/(2n)? √(n) Find it.")
    assert r"Is \(a&lt;\frac{x+1}{2n}\)? \[\sqrt{n}\]" in tex.text
    inline, display = page(image.text).select("img.equation_image")
    assert inline["data-equation-content"] == r"a<\frac{x+1}{2n}"
    assert unquote(unquote(display["src"])) == r"/equation_images/\displaystyle \sqrt{n}?scale=1"


def test_maths_survives_a_cloze_field():
    texs = [r"\{1, 2\}", r"a~b \# \frac{1:2}{3}", r"\text{95\% of it}"]
    *_, [[item]] = exported(pool(variant(typed(), choice(*map(maths, texs)))))
    expected = [rf"\({tex}\)" for tex in [*texs[:2], r"\text{95}\%\text{ of it}"]]
    assert [seen(text) for text, *_ in item.boxes[1].answers] == expected


def test_a_space_between_two_tags_stays():
    for item in only(typed(), stem=markdown("*Not* **all** `of` < & them")):
        assert seen(item.text).startswith("Not all of < & them")


def squeezed(text):
    """Without spaces, and what cannot be seen."""
    return "".join(c for c in text if unicodedata.category(c)[0] not in "ZC")


@FEW
@given(st.lists(st.sampled_from(SYNTAX) | st.text(max_size=3), min_size=1).map("".join))
@example(" ".join(SYNTAX))
@example("=" + "".join(reversed(SYNTAX)))
@example("/a//b/")
def test_text_stays_text(text):
    files, _ = quiz_files("quiz", text, saying(text))
    quiz, chosen = canvas(files)
    said, categories = squeezed(text), moodle(files)
    assert squeezed(chosen["title"]) == said
    assert [squeezed(name) for _, _, name, _ in categories] == [said] * 3
    [[number], [options], [both]] = categories.values()
    assert len(both.boxes) == 2 and len(re.findall("_{5,}", number.text)) == 1
    asked = f"{said * 3}(to1decimalplace):"
    assert squeezed(seen(both.text)) == asked + said
    assert squeezed(seen(both.boxes[0].matched("9")[1])) == said
    assert squeezed(seen(quiz["Question 01"][0].text)) == asked
    for item in (options, both, *quiz["Question 02"]):
        answers = item.boxes[-1].answers
        assert [squeezed(seen(text)) for text, *_ in answers] == [f"{said}a", f"b{said}"]
        assert squeezed(seen(answers[1][2])) == f"Right.Sinceb{said}"
        assert squeezed(seen(item.solution)) == f"Solution{said}"
        assert squeezed(page(item.text).img["alt"]) == said
        for markup in (item.text, item.solution, *(text for text, *_ in answers)):
            assert not re.search(r"[{\\]|\$\$|_____", markup)
            assert not page(markup).find(string=re.compile(r"\$\$|\\."))
    [number], [options], *_ = blackboard(files).values()
    cells = {number.text: f"{said}[Afigure,inwords:{said}]{said * 2}(to1decimalplace):"}
    cells |= zip((a[0] for a in options.boxes[0].answers), [f"{said}a", f"b{said}"], strict=True)
    for cell, expected in cells.items():
        assert squeezed(cell) == squeezed(seen(cell)) == expected  # whether or not it is HTML
        assert not re.search(r'^["=]|\$\$|\\[(\[]', cell)


def test_a_question_that_canvas_would_drop_gets_a_note():
    pools = [pool(variant(typed(), stem=para("x" * size))) for size in (15_000, 16 * 1024)]
    [note] = quiz_files("quiz", "Quiz", pools)[1]
    assert note.startswith("Question 02 is too long for Canvas")


def test_a_long_pool_is_cut_into_uploads():
    files, _ = quiz_files("quiz", "Quiz", [pool(*(variant(typed(n)) for n in range(251)))])
    first, second = blackboard(files).values()
    assert (len(first), len(second)) == (250, 1) and second[0].boxes[0].matched("250")[0]


def test_the_same_pools_give_the_same_bytes_and_others_another_quiz(monkeypatch):
    def made(key):
        return quiz_files("café", "Été", [pool(variant(typed(key), choice(line("a"), line("b"))))])[
            0
        ]

    first = made(1)
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert made(1) == first
    assert canvas(made(2))[1]["id"] != canvas(first)[1]["id"]
