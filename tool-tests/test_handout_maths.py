"""What Typst is given for a handout is the formula that the author typed."""

import json

from hypothesis import given
from random_maths import formulas, seeded

from coursetools import toolchain

BAYES = r"P(A|B) = \frac{P(B|A)P(A)}{P(B)}"
EXAMPLES = {
    BAYES: "P(A|B)=frac<P(B|A)P(A);P(B)>",
    r"P(A|B) + P(|Z| > c | H)": "P(A|B)+P(|Z|>c|H)",
    r"\begin{aligned} P(A|B) &= a \\ P(B|A) &= b \end{aligned}": "P(A|B)=aP(B|A)=b",
    r"\left( a | b \right) \sqrt{c | d}": "(a|b)root<c|d;>",
    r"\lvert a \rvert + \frac{\lvert b}{c \rvert}": "|a|+frac<|b;c|>",
    r"\bigl. f \Bigr|_0^1 \bigm| \big< a \big>": "fsup<sub<|;0>;1>|⟨a⟩",
    r"\begin{gathered} a \\big \end{gathered}": "abig",
    r"x^\text{a}, y_\text{b}.": "sup<x;a>,sub<y;b>.",
    r"\text{95\% of a|b, 2{,}773} \text{,}": "95% of a|b, 2,773,",
    r"2{,}773.5 + x^2{,}000 + \frac12{,}000": "2,773.5+sup<x;2>,000+frac<1;2>,000",
    r"a + \frac{}{b} + \frac\mathrm{c}d": "a+frac<;b>+frac<c;d>",
    r"\frac ab^2 + \frac\pi{\frac bc}": "sup<frac<a;b>;2>+frac<π;frac<b;c>>",
}


def shape(node):
    """Typst's own reading of a formula, with its spaces and sizes left out."""
    match node:
        case {"func": "frac"}:
            return f"frac<{shape(node['num'])};{shape(node['denom'])}>"
        case {"func": "binom"}:
            return f"binom<{shape(node['upper'])};{shape(node['lower'][0])}>"
        case {"func": "root"}:
            return f"root<{shape(node['radicand'])};{shape(node.get('index'))}>"
        case {"func": "accent"}:
            return f"accent<{shape(node['base'])}>"
        case {"func": "attach"}:
            text = shape(node["base"])
            text = f"sub<{text};{shape(node['b'])}>" if "b" in node else text
            return f"sup<{text};{shape(node['t'])}>" if "t" in node else text
        case {"text": str(text)}:
            return text
        case {"children": children}:
            return "".join(map(shape, children))
        case {"body": inner} | {"child": inner}:
            return shape(inner)
    return ""


def shapes(texs):
    typst = toolchain.script("to_typst.lua", [{"tex": tex, "display": True} for tex in texs])
    source = "".join(f"#metadata({maths})<maths> {maths}\n" for maths in typst)
    done = toolchain.call("typst", ["query", "--field", "value", "-", "<maths>"], source)
    assert done.returncode == 0, done.stderr
    return [shape(node) for node in json.loads(done.stdout)]


def test_bars_commas_and_stops_stay_where_they_were_typed():
    assert dict(zip(EXAMPLES, shapes(EXAMPLES), strict=True)) == EXAMPLES


@seeded
@given(formulas)
def test_a_random_formula_keeps_its_shape(drawn):
    assert shapes(maths.tex for maths in drawn) == [maths.shape for maths in drawn]


@seeded
@given(formulas)
def test_conditional_bars_are_never_paired(drawn):
    pairs = list(zip(drawn[:20], drawn[20:40], strict=True))
    texs = [rf"P({a.tex} | b) \frac{{P(a | {b.tex})}}{{P(a | b)}}" for a, b in pairs]
    assert shapes(texs) == [f"P({a.shape}|b)frac<P(a|{b.shape});P(a|b)>" for a, b in pairs]
