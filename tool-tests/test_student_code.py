"""Students get the code that a page shows, and no more of the rest than that needs."""

import pytest
from small import PRELUDE, hidden

from coursetools.check import check
from coursetools.project import Project
from coursetools.reading.items import Chunk, Shows
from coursetools.reading.yamlfile import Node
from coursetools.running.student_code import student_code
from coursetools.source import Source


def chunk(code, shows):
    span = Source("page.qmd", code).span()
    return Chunk(span, Node(span), False, shows)


@pytest.mark.parametrize(
    ("unseen", "shown", "kept"),
    [
        ("import os\na = 1  # given\nb = a\nc = 2", "print(b)", "a = 1\nb = a"),
        ("a = 1\na = 2", "print(a)", "a = 2"),
        ("a = 1", "a = 2\nprint(a)", ""),
        ("a = 1\na += 1", "print(a)", "a = 1\na += 1"),
        ("f = lambda x: x + a\na = 1\nx = 2", "f(0)", "f = lambda x: x + a\na = 1"),
        ("a = [0]\na[0] = 1\na.append(2)", "print(a)", "a = [0]\na[0] = 1\na.append(2)"),
        ("rng = make()\nb = rng.random()", "rng.random()", "rng = make()\nb = rng.random()"),
        ("a = 1\nkey = 2\nprint(key)\nprint(a, 42)\nassert a < 42\nkey", "a", "a = 1"),
        ("a, key = 1, 42", "a", "a = 1"),
        ("a, b = 1, 2\na, b = b, a", "a", "a = 1\nb = 2\na, b = (b, a)"),
        ("from m import a, key, b", "a, b", "from m import a, b"),
        ("a = 1\nkeys = {}\nkeys['q'] = a\ngrade(a, 42)", "a", "a = 1"),
        ("for a in b:\n    print('KEY')", "a", "for a in b:\n    pass"),
        ("'The key is 42.'\nif a:\n    key = 42", "a", ""),
    ],
)
def test_hidden_code_is_cut_to_what_the_shown_code_needs(unseen, shown, kept):
    assert student_code([chunk(unseen, Shows.NOTHING), chunk(shown, Shows.CODE)]) == [kept, shown]


def test_a_name_that_a_function_reads_is_kept_only_until_its_last_call():
    codes = ["f = lambda: a\na = 1", "f()", "a = 42", "print()"]
    chunks = [chunk(code, [Shows.NOTHING, Shows.CODE][i % 2]) for i, code in enumerate(codes)]
    assert student_code(chunks) == [codes[0], "f()", "", "print()"]


def test_a_chunk_that_shows_only_its_output_keeps_only_what_gives_that():
    code = "key = 42\na = 1  # the key is 42\nprint(a)"
    assert student_code([chunk(code, Shows.OUTPUT)]) == ["a = 1\nprint(a)"]


def test_a_hidden_call_is_kept_when_the_result_depends_on_it(course):
    body = hidden("from operator import setitem\ndeck = [0]\nsetitem(deck, 0, 1)\nkey = 2")
    course.write("page.qmd", PRELUDE + body + "```{python}\nprint(deck)\n```\n")
    report = check(Project(course.root), ["page.qmd"])
    assert report.faults == []
    assert report.pages["page.qmd"].student_code[1].endswith("deck = [0]\nsetitem(deck, 0, 1)")


def test_shown_code_may_not_depend_on_a_hidden_block(course):
    body = "::: content-hidden\n```{python}\na = 1\n```\n:::\n\n```{python}\nprint(a)\n```\n"
    [(line, message)] = course.page_faults(body)
    assert (line, "hidden block" in message) == (8, True)


def test_an_unseeded_figure_is_stopped(course):
    course.write(
        "noise.py",
        """\
        import numpy as np
        from matplotlib.figure import Figure

        def draw():
            figure = Figure()
            figure.subplots().plot(np.random.default_rng().random(3))
            return figure
        """,
    )
    options = "#| label: fig-a\n#| fig-cap: Cap\n#| fig-alt: Alt"
    body = (
        f"```{{python}}\n{options}\nimport noise\nnoise.draw()\n```\n\n::: figure-text\nA.\n:::\n"
    )
    [(line, message)] = course.page_faults(body)
    assert (line, "seeded" in message) == (2, True)
