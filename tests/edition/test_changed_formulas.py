"""No small change to a formula's TeX still agrees with coursestats."""

import re

import pytest
from lessons import FORMULAS, VERIFIED

from coursetools.formulas.verify import disagreement, points

TOKEN = re.compile(r"\\(?:text|mathrm|mathbf|begin|end)\{[^{}]*\}|\\[A-Za-z]+|\\.|.")
GREEK = r"alpha|beta|gamma|delta|theta|lambda|mu|nu|pi|sigma|tau|chi|ell|Phi|Gamma"
SYMBOL = re.compile(rf"[A-Za-z]|\\({GREEK})|\\mathrm\{{\w+\}}")
OPERATORS = {
    "+": ["-", r"\times "],
    "-": ["+", r"\times "],
    "/": [r"\times ", "-"],
    "=": ["<", r"\approx "],
    "^": ["_", " "],
    "!": [""],
    "<": [">"],
    ">": ["<"],
    r"\pm": ["+", "-", r"\mp "],
    r"\times": ["+", "/"],
    r"\cdot": ["+", "/"],
    r"\le": [r"\ge "],
    r"\ge": [r"\le "],
    r"\frac": [r"\binom"],
    r"\binom": [r"\frac"],
    r"\sqrt": [""],
    r"\sum": [r"\prod"],
    r"\prod": [r"\sum"],
    r"\log": [r"\exp", ""],
    r"\exp": [r"\log", ""],
    r"\min": [r"\max"],
    r"\max": [r"\min"],
    r"\hat": [""],
    r"\bar": [""],
    r"\tilde": [""],
    r"\lceil": [r"\lfloor"],
}


def changes(tex):
    """Each digit up and down, each operator for its neighbours, each symbol for each other one."""
    tokens = TOKEN.findall(tex)
    symbols = {token for token in tokens if SYMBOL.fullmatch(token)}
    for index, token in enumerate(tokens):
        if token.isdigit():
            others = [str((int(token) + step) % 10) for step in (1, -1)]
        elif token in symbols:
            others = [f" {other} " for other in sorted(symbols - {token})]
        else:
            others = OPERATORS.get(token, [])
        yield from ("".join([*tokens[:index], other, *tokens[index + 1 :]]) for other in others)


@pytest.mark.parametrize("entry", VERIFIED, ids=lambda entry: entry.id)
def test_every_small_change_to_the_tex_is_caught(entry):
    at, changed = points(entry), list(changes(entry.span("tex").text))
    assert len(changed) > 3
    assert [tex for tex in changed if disagreement(tex, at) is None] == []


def test_few_formulas_go_unverified(record_property):
    count = sum(len(list(changes(entry.span("tex").text))) for entry in VERIFIED)
    summary = f"Formulas verified as displayed: {len(VERIFIED)} of {len(FORMULAS)}"
    record_property("report", f"{summary}, against {count} changes to their TeX")
    assert len(VERIFIED) / len(FORMULAS) > 0.85
