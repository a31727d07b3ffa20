"""Pools for the quiz writers, made by hand."""

from coursetools.assess.quizzes import Pool
from coursetools.problems.model import Choice, Figure, Mistake, Option, Problem, Typed, Variant
from coursetools.reading.pandoc import parse
from coursetools.source import Source

PNG = b"\x89PNG\r\n\x1a\n and so on"
SYNTAX = [
    *(
        "<b>",
        "</p>",
        "<!--",
        "a<b",
        "p < 1",
        "&",
        "&amp;",
        "&#35;",
        "]]>",
        '"',
        "'",
        "\t",
        "\n",
        "\r",
    ),
    *(
        "{1:SA:=x}",
        "{1:NUMERICAL:=1}",
        "{#1}",
        "{",
        "}",
        "~",
        "#",
        "\\",
        "\\}",
        "\\#",
        "%100%",
        "/",
    ),
    *(
        "$$",
        "\\(",
        "\\)",
        "\\[",
        "\\]",
        "\\begin{a}",
        "[x]",
        "[[1]]",
        "=",
        "_____",
        "(y)",
        "é",
        "𝛑",
    ),
    *("@@PLUGINFILE@@", "$IMS-CC-FILEBASE$", "\x00", "\x1b", "\x0c", "\x85", "\u2028", "\uffff"),
]


def line(text):
    return [{"t": "Str", "c": text}]


def para(text):
    return [{"t": "Para", "c": line(text)}]


def markdown(text):
    return parse([Source("", text).span()])[0]


def maths(tex):
    return [{"t": "Math", "c": [{"t": "InlineMath"}, tex]}]


def figure(alt):
    return [{"t": "Plain", "c": [{"t": "Image", "c": [["", [], []], line(alt), ["f.svg", ""]]}]}]


def typed(value=2.5, tolerance=0.05, places=1, question="Find it.", wrong=7.5):
    mistakes = (Mistake(line("You used the SD."), wrong),)
    asked = para(question) if question else []
    return Typed(asked, line("The SE, in grams"), mistakes, places, value, "", tolerance)


def choice(*texts, question="Which?"):
    """The second is right."""
    texts = texts or map(line, ["Less", "More", "Equal"])
    options = (Option(text, [*line("Since "), *text], n == 1) for n, text in enumerate(texts))
    return Choice(para(question), tuple(options))


def variant(*parts, stem=None, solution=None):
    figures = {"f.svg": Figure(b"", PNG, (300, 150))}
    stem, solution = stem or para("A study."), solution or para("Divide.")
    return Variant(stem, parts, para("A hint."), solution, figures)


def pool(*variants, points=2):
    about = ("07-intervals/paired", "Paired t", "", "", "", "", "", "routine", False)
    return Pool(Problem(*about, variants[0]), list(variants), points)


def saying(text):
    """Pools of each kind, with this text wherever a problem has text."""
    number = Typed(para(text), line(text), (Mistake(line(text), 9),), 1, 2.5, "", 0.05)
    options = choice(line(f"{text}a"), line(f"b{text}"), question=text)
    shared = {"stem": para(text) + figure(text), "solution": para(text)}
    kinds = [(number,), (options,), (number, options)]
    return [pool(variant(*parts, **shared)) for parts in kinds]
