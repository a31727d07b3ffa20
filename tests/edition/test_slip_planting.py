"""The slips themselves: that they are errors, and stand only where readers look."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.edition.slips import code, figures, maths, ticks, words
from tests.edition.slips.page import Page
from tests.edition.slips.quickly import blocks
from tests.edition.slips.slip import planted
from tests.edition.slips.tex import same_value


def changed(offers, text):
    """The text with each slip in it that is not left out."""
    page = Page("lesson.qmd", f"{text}\n")
    slips = [slip for place in offers(page, 0) for slip in place if not slip.void]
    return {planted(page, [slip]).strip() for slip in slips}


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (r"v = w^2 \sigma^2", r"v = w \sigma^2"),
        (r"m = v + b^2", r"m = v - b^2"),
        (r"e = \frac{\sigma}{\sqrt{n}}", r"e = \frac{\sigma}{n}"),
        (r"e = \frac{\sigma}{\sqrt{n}}", r"e = \sqrt{\frac{\sigma}{n}}"),
        (r"e = \sqrt{a + b}", r"e = \sqrt{a} + b"),
        (r"t = \sum_{i=1}^{n} x_i", r"t = \sum_{i=1}^{n-1} x_i"),
        (r"v = \pi(1-\pi)", r"v = \pi \cdot 1-\pi"),
        (r"v = \left(a - b\right)^2", r"v = \left(a - b^2\right)"),
        (r"p \le \alpha", r"p \ge \alpha"),
        (r"u = \frac{n-k}{\pi}", r"u = (n-k) \cdot \pi"),
    ],
)
def test_the_slips_of_real_books_are_among_those_planted(right, wrong):
    for fence, offers in ("$$", maths.displayed), ("$", maths.inline):
        found = changed(offers, f"So {fence}{right}{fence}")
        assert f"So{fence}{wrong}{fence}".replace(" ", "") in {t.replace(" ", "") for t in found}


@pytest.mark.parametrize(
    ("right", "same"),
    [
        ("(-4)^2", "(4)^2"),
        ("1 + 0", "1 - 0"),
        ("(1/2)^3", "1/2^3"),
        ("[E(x)]^2", "E(x)^2"),
        (r"a + b \sum (x_i - \bar x)", r"a - b \sum (x_i - \bar x)"),
    ],
)
def test_a_change_that_changes_nothing_is_left_out(right, same):
    assert same_value(right, same)
    assert f"$$y = {same}$$" not in changed(maths.displayed, f"$$y = {right}$$")


SUMS = st.recursive(
    st.integers(1, 9).map(lambda n: (str(n), n)),
    lambda parts: st.tuples(parts, parts).flatmap(
        lambda p: st.sampled_from(
            [
                (f"({p[0][0]} - {p[1][0]})", p[0][1] - p[1][1]),
                (rf"\left({p[0][0]}\right)({p[1][0]})", p[0][1] * p[1][1]),
                (rf"\frac{{{p[0][0]} + {p[1][0]}}}{{2}}", (p[0][1] + p[1][1]) / 2),
                (f"({p[0][0]})^2", p[0][1] ** 2),
            ]
        )
    ),
    max_leaves=4,
)


@given(SUMS)
def test_arithmetic_has_the_value_that_python_gives_it(case):
    tex, value = case
    assert same_value(tex, f"{value:.10f}")
    assert not same_value(tex, f"{value * 2 + 0.3:.10f}")


UNSEEN = r"""
## Its 2 ends are above zero {#ends check=above}

::: {.self-check #check-a title="It is below 5 minutes" check=more}
```{python}
#| include: false
side = "It is above 5 minutes"  # $a + b = c$
```

::: choices
- [ ] It is above 5 minutes, since $a + b = c$.
:::
:::

::: wrong
It is above 5 minutes, since $a + b = c$.
:::

<!-- It is above 5 minutes. -->
It is \q{5}{f("is above 5 minutes", a + b)}, as [5]{key="is above 5 minutes"} says.

$$
x
$$ {#eq-a check=a-b}
"""


@pytest.mark.parametrize("offers", [maths.displayed, maths.inline, words.results, words.general])
def test_nothing_is_planted_in_what_is_hidden_or_false_on_purpose(offers):
    assert changed(offers, UNSEEN) == set()


def test_words_are_changed_in_a_mark_and_around_it():
    assert changed(words.results, r"So 45 minutes is \q{inside}{45, CI} it.") == {
        r"So 45 hours is \q{inside}{45, CI} it.",
        r"So 45 minutes is \q{outside}{45, CI} it.",
        r"So 45 minutes is not \q{inside}{45, CI} it.",
    }
    assert changed(words.results, "Of the 5, two users came, so we do not reject.") == {
        "Of the 5, three users came, so we do not reject.",
        "Of the 5, two users came, so we reject.",
    }
    assert changed(words.results, "A larger sample is better.") == set()


def test_beats_is_a_comparison_except_in_the_unit_of_a_pulse():
    assert changed(words.results, "Her 72 beats per minute beats his 60.") == {
        "Her 72 beats per minute loses to his 60."
    }
    assert changed(words.general, "A pulse is counted in beats per minute.") == set()


def test_the_tick_moves_to_each_other_option():
    question = '::: {{.choices key="b"}}\n- [{}] A\n  - No.\n- [{}] B\n- [{}] C\n:::'.format
    assert changed(ticks.offers, question(*" x ")) == {question(*"x  "), question(*"  x")}


def test_changed_code_must_run_and_change_something():
    chunk = "```{{python}}\nprint([5, 7][{}] // max({}, 2))\n```".format
    found = changed(code.offers, chunk(1, 1))
    assert chunk(0, 1) in found
    assert chunk(1, 0) not in found


def test_a_figure_with_other_data_must_be_drawn_and_differ():
    page = (
        "```{python}\n#| include: false\nfrom matplotlib.figure import Figure\n"
        "a, same, other, short = [1, 2], [1, 2], [2, 1], [1]\n"
        "draw = lambda y: Figure().subplots().plot([0, 1], y)[0].figure\n```\n\n"
        "```{python}\n#| label: fig-a\ndraw(a)\n```"
    )
    assert changed(figures.offers, page) == {page.replace("draw(a)", "draw(other)")}


def test_a_page_is_cut_only_between_its_outermost_blocks():
    parts = [
        "## A\n\n",
        "One\nparagraph.\n\n",
        "```{python}\na = 1\n\nb = 2\n```\n\n",
        "::: outer\nText.\n\n::: inner\nMore.\n:::\n\nLast.\n:::\n\n",
        "| a |\n|---|\n| 1 |\n\n: Its caption.\n\n",
        "- An item\n\n  that goes on.\n",
    ]
    page = Page("lesson.qmd", "".join(parts))
    assert [page.text[block.start : block.stop] for block in blocks(page)] == parts
