"""Each variant is proved, and a bad problem is a fault at its line."""

import re
from fractions import Fraction

import pytest
from small_problems import BANK, PATH, drawn, with_bank

from coursetools.problems import drawing
from coursetools.problems.model import as_text
from coursetools.source import Faults

STEP = r"\hat\pi = \q{?}{k}/\q{?}{n} \approx"
ODDS = "`k / (n - k)`"


def counts(variant):
    n, k = map(int, re.findall(r"\d+", as_text(variant.stem)))
    return k, n


def unpublished(course, wanted, public):
    taken = tuple(text for draw in public.draws for text in (draw.wording, draw.numbers))
    order = drawing.Order("s", wanted, public.numbers_vary, taken)
    return drawn(course, lambda prover: drawing.unpublished(prover, order))[0]


def test_each_variant_has_the_key_of_the_numbers_that_it_shows(course):
    with_bank(course)
    variants = list(drawn(course).variants())
    assert len({counts(variant) for variant in variants}) == 30
    for variant in variants:
        (k, n), (typed, choice) = counts(variant), variant.parts
        assert abs(Fraction(typed.shown) - Fraction(k, n)) <= Fraction(1, 2000)
        assert [m.value for m in typed.mistakes] == [k / (n - k)]
        [right] = [option for option in choice.options if option.right]
        assert as_text(right.text) == ("Yes" if 2 * k > n else "Not so")
        yes = next(option for option in choice.options if as_text(option.text) == "Yes")
        assert as_text(yes.reason) == ("Most are good." if 2 * k > n else "Most are not.")
        assert ("most of them" in as_text(variant.solution)) == (2 * k > n)
        assert rf"\hat\pi = {k}/{n} \approx {typed.shown}" in as_text(variant.solution)
    assert len({as_text(v.parts[1].options[0].text) for v in variants}) == 2
    assert list(drawn(course).variants()) == variants


WRONG = {
    "key": ("1 - (n - k) / n", "1 - (n - k) / (n + 1)", "seed 1: the key is .* second route gives"),
    "key in one variant": ("1 - (n - k) / n", "k / (n + (n % 7 == 0))", r"seed \d+: the key is"),
    "same route": ("1 - (n - k) / n", "pi_hat * 1", "rests on `BinomialSample`"),
    "our route": ("1 - (n - k) / n", "1 - BinomialSample(n - k, n).mle", "rests on"),
    "no route": (' again="1 - (n - k) / n"', "", "give a second route"),
    "step": (STEP, STEP.replace("{k}", "{k + 1}"), "seed 1: says"),
    "operator": (STEP, STEP.replace("/", r" \times "), "seed 1: says"),
    "typed in a step": (STEP, STEP.replace(r"\q{?}{n}", "50"), r"seed \d+: says"),
    "result": (r"\approx \q{?.???}{pi_hat}", r"\approx \q{?.???}{1 - pi_hat}", "seed 1: says"),
    "rounded as equal": (STEP, STEP.replace(r"\approx", "="), r"use \\approx"),
    "untestable": (STEP, r"\hat\pi = g(\q{?}{k}) \approx", r"nothing checks the step g\("),
    "typed in prose": ("Divide.", "Divide by 50.", "50 is typed"),
    "typed in maths": ("Divide.", "Use $m = 50$.", "50 is typed"),
    "typed in a string": ('"eggs"', '"boxes of 12 eggs"', "12 is typed"),
    "conclusion": ("Divide.", r"It is \q{below}{pi_hat, half} a half.", 'seed \\d+: says "below"'),
    "unrounded": ("Divide.", r"About \q{?}{pi_hat}.", "say how to round"),
    "rounded input": (r"\q{?}{k} are good", r"\q{?.?}{pi_hat} are good", "round it in the code"),
    "no count": (r"The share: \q{?.???}", r"The share: \q{?}", "give its places"),
    "two right": ("pi_hat <= half]", "True]", r"seed \d+: this key makes 2 options right"),
    "short key": (", pi_hat <= half]", "]", "True or False for each option"),
    "crash": ("half = 0.5", "half = 0.5 + 0 / (n % 5)", r"seed \d+: .* ZeroDivisionError"),
    "name": (r"\q{?}{things}", r"\q{?}{thing}", "cannot evaluate `thing`: NameError"),
    "not Python": (ODDS, "`k / (n - k`", "not a Python expression"),
    "condition": ('if="pi_hat > half"', 'if="k"', "must be True or False"),
    "near mistake": (ODDS, "`k / n + 0.0001`", None),
    "never met": ("half = 0.5", "half = 0.5; require(n < 0, 'no')", "refused 1500 seeds: no"),
    "goal": ("goal=share", "goal=shares", "`goal=`, one of share"),
    "level": (" level=routine", "", "`level=`"),
    "setting": ("level=routine", "level=routine points=2", "has no `points`"),
    "block": ("::: hint", "::: hnt", "one `hint` and one `solution`"),
    "link": ("Divide.", "See [it](/index.qmd).", "links only to other sites"),
    "inline code": ("Divide.", "Use `{python} n`.", r"write \\q\{\?\}\{n\}"),
    "HTML": ("Divide.", "<b>Divide</b>.", "no HTML"),
}


@pytest.mark.parametrize(("old", "new", "message"), WRONG.values(), ids=WRONG)
def test_a_slip_is_a_fault_at_its_line(course, old, new, message):
    line = with_bank(course, (old, new))
    if message is None:  # a refusal stands at its key
        line, message = line - 2, "0 of the 30 .* a known mistake gives about the right answer"
    with pytest.raises(Faults, match=message) as raised:
        drawn(course)
    assert {(fault.path, fault.line) for fault in raised.value.faults} == {(PATH, line)}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  - No. Most are not.\n", "", 'option 1 is wrong, but no reason of it opens with "No."'),
        ("- [ ] Yes", "- [x] Yes", "option 1 is ticked, but the key picks 2"),
        ("- [ ] Not so", "- [ ] Yes", "two options are alike"),
        ("between(20, 200)", "between(7, 9)", "of the 30 variants that are needed"),
        ("half = 0.5", "half = 0.5; import os; things = 'x' * os.urandom(1)[0]", "second run"),
        ("::: hint\nDivide.\n:::", "", "give this problem a ::: hint"),
        ("pi_hat = BinomialSample(k, n).mle", "pi_hat = 1 - (n - k) / n", "the key's own"),
    ],
)
def test_a_problem_that_cannot_work_says_why(course, old, new, message):
    with_bank(course, (old, new))
    with pytest.raises(Faults, match=re.escape(message)):
        drawn(course)


def test_the_seed_of_a_fault_shows_it_again(course):
    with_bank(course, ("1 - (n - k) / n", "k / (n + (n % 7 == 0))"))
    [fault] = course.check(PATH)
    seed = re.search(r"with seed (\d+)", fault)[1]
    assert fault in course.call("problem", PATH, "--seed", seed).stdout
    course.edit(PATH, " + (n % 7 == 0)", "")
    shown = course.call("problem", PATH, "share", "--seed", seed, "--no-answers").stdout
    assert int(re.search(r"Of (\d+)", shown)[1]) % 7 == 0
    assert not re.search("odds|Divide|Right|approx", shown)


def test_unfit_variants_are_left_out(course):
    near = ("k = between(3, n - 3)", "k = n // 2 + between(-4, 4)\nrequire(n % 2)")
    with_bank(course, near, (ODDS, "`k / (n - 1)`"), ("between(20, 200)", "between(20, 400)"))
    for variant in drawn(course).variants():
        (k, n), typed = counts(variant), variant.parts[0]
        assert n % 2
        assert abs(k / n - 0.5) > 0.01 or (10_000 * k) % n == 0
        assert k / (n - 1) - k / n > 2 * typed.tolerance >= 0.001


def test_a_step_that_rounding_breaks_is_never_shown(course):
    step = r"$\q{?.??}{1 / n**0.5} \times \q{?}{k} \approx \q{?.?}{k / n**0.5}$"
    with_bank(course, ("Divide.", step))
    for variant in drawn(course).variants():
        a, k, product = map(Fraction, re.findall(r"[\d.]+", as_text(variant.hint)))
        assert abs(a * k - product) <= Fraction(1, 20)


def test_what_is_left_out_leaves_no_gap(course):
    cases = '[A.]{if="False"}\n[B.]{if="True"}\n[C.]{if="False"}\nDone.\n\n[E.]{if="False"}'
    with_bank(course, ("Divide.", cases))
    [paragraph] = next(drawn(course).variants()).hint
    assert as_text(paragraph) == "B. Done."


def test_a_quotation_may_be_false_and_a_solution_may_not(course):
    false = r"$\q{?}{k} + \q{?}{n} = \q{?}{n}$"
    with_bank(course, ("Divide.", f"> {false}"))
    assert len(drawn(course).draws) == 30
    with_bank(course, ("Divide.", false))
    with pytest.raises(Faults, match="says"):
        drawn(course)


@pytest.mark.parametrize("wrong", range(3))
def test_a_false_step_is_reported_at_its_own_row(course, wrong):
    rows = [
        rf"\q{{?}}{{k}} + \q{{?}}{{n}} &= \q{{?}}{{k + n + {int(row == wrong)}}}"
        for row in range(3)
    ]
    display = "\\begin{aligned}\n" + " \\\\\n".join(rows) + "\n\\end{aligned}"
    with_bank(course, ("Divide.", f"$$\n{display}\n$$"))
    with pytest.raises(Faults, match="says") as raised:
        drawn(course)
    [fault] = raised.value.faults
    assert course.read(fault.path).splitlines()[fault.line - 1].startswith(rows[wrong])


def test_fixed_numbers_give_a_variant_for_each_wording(course):
    with_bank(course, ("between(20, 200)", "40"), ("between(3, n - 3)", "10"))
    found = drawn(course)
    assert sorted(as_text(v.stem) for v in found.variants()) == [
        "Of 40 eggs, 10 are good.",
        "Of 40 seeds, 10 are good.",
    ]
    assert unpublished(course, 2, found).draws == []


def test_one_fit_variant_among_many_is_too_few(course):
    few = ("between(20, 200)", "between(38, 42)"), ("between(3, n - 3)", "10")
    with_bank(course, *few, (ODDS, "`0 if n == 40 else k / n`"))
    with pytest.raises(Faults, match="gives 1 of the 30"):
        drawn(course)


def test_private_variants_have_other_numbers_even_when_few_are_left(course):
    with_bank(course, ("between(20, 200)", "between(14, 17)"))
    public = drawn(course)
    private = unpublished(course, 30, public)
    shown = [counts(v) for found in (public, private) for v in found.variants()]
    assert 30 < len(shown) == len(set(shown)) <= 9 + 10 + 11 + 12


def test_a_figure_is_drawn_for_each_variant(course):
    figure = (
        "```{python}\n#| fig-alt: 'A bar of \\q{?}{k}.'\nfrom matplotlib.figure import Figure\n"
        "f = Figure((1, 1))\nf.text(0, 0, str(k))\nf\n```\n\nEstimate"
    )
    with_bank(course, ("Estimate the", f"{figure} the"))
    for variant in drawn(course).variants():
        [_, alt, (name, _)] = variant.stem[1]["c"][0]["c"]
        k = re.search(r"(\d+) are good", as_text(variant.stem[0]))[1]
        assert as_text(alt) == f"A bar of {k}."
        assert f"<!-- {k} -->".encode() in variant.figures[name].svg


def test_a_file_saved_on_windows_gives_the_same_variants(course):
    with_bank(course)
    clean = list(drawn(course).variants())
    (course.root / PATH).write_bytes(BANK.replace("\n", "\r\n").encode("utf-8-sig"))
    assert list(drawn(course).variants()) == clean
