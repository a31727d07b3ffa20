"""Conclusions, spelled-out results and units: in marks, and in plain sentences."""

import operator
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from small import COURSESTATS, PRELUDE, SMALL, hidden, number_faults

from coursetools.claims.reader import Known
from coursetools.numbers import wording
from coursetools.numbers.rules import NumberCheck
from coursetools.reading.page import read_page
from coursetools.source import Source

DATA = hidden(
    """import numpy as np
from scipy import stats
x = np.array([30, 40, 50, 60, 70])  # given, in minutes
old, alpha, cut, hour, few = 45, 0.05, 55, 60, 3  # given
gaps = x.mean() - x
points = 100  # in percentage points
mean, CI = x.mean(), (x.mean() - 9.5, x.mean() + 9.5)  # given
p, share, level = pilot.mle / 20, np.mean(x > cut), 1 - alpha  # given"""
)
seeded = settings(derandomize=True, max_examples=150, deadline=None)


def checked(body, **known):
    page = read_page(SMALL, Source("page.qmd", PRELUDE + body))
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "coursestats", COURSESTATS)
        check = NumberCheck(weeks=15, known=Known(**known))
        return [fault.message for fault in check.report(page.items)], check.tally


def messages(body):
    return [message for _, message in number_faults(body)]


# Each sentence is right with the first of its <two|words>, and wrong with the second.
SLIPS = [
    r"It is \q{<inside|outside>}{old, CI}.",
    r"The interval \q{<contains|leaves out>}{CI, old} it.",
    r"It is \q{<within|beyond>}{mean - old, x.std()} one SD.",
    r"They are all \q{<longer|shorter>}{x, k}.",
    r"The gap is \q{<positive|negative>}{mean - old}.",
    r"The mean \q{<rose|fell>}{old, mean}.",
    r"It \q{<falls short|exceeds>}{old, mean}.",
    r"It is the \q{<largest|smallest>}{x[-1], x}.",
    r"We \q{<reject|do not reject>}{p, alpha}.",
    r"We <do not |>\q{reject}{pilot.mle, alpha}.",
    r"We <|fail to >\q{reject}{p, alpha}.",
    "It is <|*not* statistically\n>\\q{significant}{p, alpha}.",
    r"It is <|never >\q{above}{compare(n, k, 'above', 'below')}.",
    r"It is <|no >\q{larger}{compare(n, k)}.",
    r"It is \q{<twice|three times>}{x[3], x[0]} as long.",
    r"It is \q{<one half|one third>}{x[0] / x[3]}.",
    r"It is \q{<less|more> than half}{pilot.mle}.",
    r"It \q{<doubles|halves>}{x[0], x[3]}.",
    r"It takes \q{<four|five> times}{n * k, n / k} as many.",
    r"Last year's mean of \q{45}{old} minutes is well <below|above> \q{50}{mean}.",
    r"The p-value, \q{0.02}{p}, is <smaller|larger> than $\alpha = 0.05$.",
    r"So \q{45}{old} lies <inside|outside> the interval, \q{40.5 to 59.5}{CI} minutes.",
    r"So \q{45}{old} is <|not >inside $\mathrm{CI} = (40.5, 59.5)$.",
    r"The interval, \q{40.5 to 59.5}{CI}, <excludes|contains> zero.",
    'So `{python} f"{mean:.1f}"` is <above|below> `{python} old`.',
    r"The share is \q{0.4}{share}, <below|above> one.",
    r'To "be safe", she <raises|lowers> it from \q{45}{old} to \q{55}{cut}.',
    r"The mean <rises|falls> from \q{45}{old} to \q{50}{mean} minutes.",
    r"The length <doubles|triples>, from \q{30}{x[0]} to \q{60}{x[3]}.",
    r"Here \q{30}{x[0]} is <half|a third> of \q{60}{x[3]}.",
    r"The p-value is \q{0.02}{p}, so we <|do not >reject the null hypothesis.",
    r"With $p = 0.02$, the result is <|not >significant at the \q{5\%}{alpha} level.",
    r"About \q{40\%}{share} of visits last <more|less> than \q{55}{cut} minutes.",
    r"\q{Two}{sum(x > cut)} of them lie <above|below> the line.",
    r"The chance of \q{3}{few} or <fewer|more> users is \q{0.913}{stats.binom.cdf(few, n, k / n)}.",
    r"The <smallest|largest> value is \q{30}{x.min()}.",
    r"The pilot found $k = 2$ users. It includes zero, though we have met <two|three> users.",
    r"The pilot found $k = 2$ users. As the pilot found <two|three> users, we go on.",
    r"The mean is \q{50}{mean} <minutes|hours>.",
    r"The mean is \q{50}{mean} <minutes|grams>.",
    r"The mean is \q{0.83}{mean / hour} <hours|minutes>.",
    r"The mean, in <minutes|seconds>: \q{50}{mean}",
    r"It is $\mathrm{mean} = 50 \text{ <minutes|hours>}$.",
    r"It is \q{140}{points * x.max() / mean} <percentage points|percent>.",
    r"It is \q{38}{100 * (share - p)} <percentage points|percent> higher.",
]


@pytest.mark.parametrize("sentence", SLIPS)
def test_a_slip_gives_one_fault_and_the_right_words_give_none(sentence):
    before, _, rest = sentence.partition("<")
    right, _, rest = rest.partition("|")
    wrong, _, after = rest.partition(">")
    assert messages(DATA + before + right + after) == []
    assert len(messages(DATA + before + wrong + after)) == 1


RIGHT_PROSE = r"""
There are two ways to miss, and a larger sample gives a narrower interval.
If \q{50}{mean} is below \q{45}{old}, we stop.
Is \q{50}{mean} below \q{45}{old}?
The p-value for \q{45}{old} is below \q{0.05}{alpha}.
The probability of a mean of \q{50}{mean} minutes is less than \q{0.4}{share}.
Here \q{5}{n} is larger than \q{40\%}{share} of the others.
And \q{0.83}{mean / hour} hours is longer than \q{45}{old} minutes.
Then \q{50}{mean} is less than \q{5}{n} standard errors from the mean.
So \q{50}{mean} is less than \q{45}{old} plus \q{55}{cut}.
Of the visits, \q{2}{k} were longer than \q{55}{cut}, and \q{2}{k} exceeded \q{45}{old}.
Of the visits, \q{1}{k - 1} was above \q{55}{cut}; \q{40\%}{pilot.mle} lies below \q{0.02}{p}.
And \q{2}{sum(gaps < 0)} were longer than the mean.
It is \q{50}{mean}, in weeks with an exam.
The curve falls from \q{50}{mean} to \q{70}{x.max()}.
The error falls from \q{2}{k} to \q{5}{n} visits.
Each score falls on a scale from \q{2}{k} to \q{5}{n}.
The error falls as the sample goes from \q{2}{k} to \q{5}{n}.
Its p-value is \q{0.02}{p}, which is not significant after adjustment.
The p-value is \q{0.02}{p}, so we reject; but an effect can be real and not significant.
The p-value is \q{0.02}{p}, so at a stricter level we do not reject.
The smallest value that the maximum can take is \q{70}{x.max()}.
Whether or not \q{larger}{compare(n, k)}, it is not much \q{larger}{compare(n, k)}.
Only \q{40\%}{share} of visits are not below \q{55}{cut} minutes.
The pilot found $k = 2$ users among $n = 5$ students.
With three users it would differ, and we met two students who disagreed.
A model with \q{0}{k - k} predictors is poor, so we use our two predictors.
Had we found three users, the estimate would be higher.
Another pilot found four users. The follow-up found three users, and then we got six users.
We timed \q{5}{len(x)} days, and need \q{25}{(mean / x.std()) ** 2 * 2} days.
That is \q{3000}{mean * hour} seconds, or \q{1.2}{hour / mean} visits an hour.
A reporter says, "\q{50}{mean} is below \q{45}{old}."

::: wrong
So \q{50}{mean} is below \q{45}{old}, and is not \q{larger}{compare(mean, old)}.
:::

::: choices
- [ ] So \q{50}{mean} is below \q{45}{old}.
  - It is the other way round.
- [x] It is not.
  - Compare them.
:::

| Mean | Change |
| --- | --- |
| \q{50}{mean} | is below \q{45}{old} |

- The mean is \q{50}{mean}
- hours are another unit
"""


def test_right_prose_that_resembles_a_slip_passes():
    assert messages(DATA + RIGHT_PROSE) == []


def test_columns_of_one_table_may_have_different_units():
    code = """import numpy as np
table = {"wrist": np.array([160, 170]), "height": np.array([175, 185])}  # given
sleep, reaction = np.array([6, 8]), np.array([300, 280])  # given
to_hours = lambda t: np.divide(t, 60)  # given
waits = np.array([30, 90])  # given, in minutes"""
    text = r"""Wrists average \q{165}{table["wrist"].mean()} mm, and heights
\q{180}{table["height"].mean()} cm. They slept \q{7}{sleep.mean()} hours, and the line starts at
\q{360}{np.polyfit(sleep, reaction, 1)[1]} ms. They waited \q{1.0}{to_hours(waits).mean()} hours."""
    assert messages(hidden(code) + text) == []


def test_of_mentions_that_disagree_the_odd_one_is_the_fault():
    code = hidden("sigma, size = 4, 25  # given\nSE, ME = sigma / 5, 2 * sigma / 5  # given")
    lines = [r"It is $\sigma = 4$ {}.", r"So \q{{0.8}}{{SE}} {}.", r"And \q{{1.6}}{{ME}} {}."]
    first = code.count("\n") + 1
    for odd in range(3):
        text = "\n".join(line.format("kg" if i == odd else "grams") for i, line in enumerate(lines))
        [(line, message)] = number_faults(code + text)
        assert (line, "grams" in message) == (first + odd, True)


def test_a_unit_comes_from_the_declaration_of_its_column(course):
    course.write("coursestats/data/birds.toml", 'mass = { type = "number", unit = "grams" }\n')
    course.write(
        "coursestats/birds.py",
        'def read(column="mass"):\n    return [3.0, 5.0]\n\nmasses = read()\nWING = 9.5  # in cm\n',
    )
    code = hidden("from coursestats.birds import WING, masses\nmean = sum(masses) / len(masses)")
    text = "They weigh \\q{{4}}{{mean}} {},\nwith wings of \\q{{9.5}}{{WING}} {}."
    assert course.page_faults(code + text.format("g", "centimetres")) == []
    [(_, mass), (_, wing)] = course.page_faults(code + text.format("kg", "mm"))
    assert 'says "4 kg", but it comes from values in grams (the column mass in' in mass
    assert 'says "9.5 mm", but it comes from values in cm (coursestats/birds.py)' in wing


def test_what_nothing_holds_is_listed_and_theory_is_not():
    text = r"""A larger sample gives a narrower interval, and twice the data cost more.
Our mean, \q{50}{mean} minutes, is higher than last year's, and twice the pilot's.
They have \q{2}{k} kg each."""
    faults, tally = checked(DATA + text)
    assert faults == []
    assert [note.message.split(";")[0] for note in tally.left()] == [
        '"higher"',
        '"twice"',
        'the unit of "2 kg"',
    ]


def test_under_marked_only_plain_numbers_are_not_compared():
    assert checked("So 50 is below 45.", marked_only=True)[1].claims == []


def test_a_mark_with_the_wrong_kind_of_values_says_what_it_needs():
    [message] = messages(r"\q{inside}{k, n}")
    assert r"give it a value and an interval, as in \q{inside}{x, CI}" in message


def test_a_wrong_number_is_not_also_a_wrong_conclusion():
    assert len(messages(DATA + r"So \q{40}{mean} is below \q{45}{old}.")) == 1


def test_judging_an_event_leaves_the_random_numbers_alone():
    code = "import numpy as np\nrng, cut = np.random.default_rng(1), 0.5  # given\n"
    first = hidden(code + "share = np.mean(rng.random(100) > cut)")
    sentence = "About \\q{100\\%}{share + 1 - share} of draws are above \\q{0.5}{cut}.\n\n"
    last = hidden("assert rng.random() == np.random.default_rng(1).random(100 + 1)[-1]")
    assert messages(first + sentence + last) == []


TRUTHS = {
    **dict.fromkeys(["above", "more", "wider", "exceeds", "falls", "shrinks"], operator.gt),
    **{"beats": operator.gt, "wins": operator.gt, "loses to": operator.lt},
    **dict.fromkeys(["below", "fewer", "narrower", "falls short", "rises", "grew"], operator.lt),
    **dict.fromkeys(["at least", "no smaller", "not below", "largest"], operator.ge),
    **dict.fromkeys(["at most", "never above", "does not exceed", "lowest"], operator.le),
}
small = st.integers(-6, 6)


@seeded
@given(st.sampled_from(sorted(TRUTHS)), small, small, st.booleans())
def test_comparing_words_mean_what_their_operators_do(word, a, b, negated):
    assert wording.holds(word, [a, b], negated) == (TRUTHS[word](a, b) != negated)


@seeded
@given(small, small, st.integers(0, 5))
def test_a_value_is_inside_or_outside_whichever_comes_first(x, low, width):
    ends, inside = (low, low + width), x in range(low, low + width + 1)
    assert wording.holds("inside", [x, ends]) == wording.holds("contains", [ends, x]) == inside
    assert wording.holds("outside", [x, *ends]) == wording.holds("misses", [ends, x]) != inside


RATIOS = {"half": 1 / 2, "a third": 1 / 3, "a quarter": 1 / 4, "two thirds": 2 / 3, "a tenth": 0.1}
RATIOS |= {"twice": 2, "three times": 3, "tenfold": 10}


@seeded
@given(st.sampled_from(sorted(RATIOS)), st.sampled_from(sorted(RATIOS)), st.floats(0.01, 1e6))
def test_a_ratio_is_true_of_its_own_words_alone(said, actual, size):
    assert wording.holds(said, [RATIOS[actual] * size, size]) == (said == actual)


@settings(seeded, max_examples=12)
@given(
    st.lists(
        st.tuples(
            st.integers(3, 40),
            st.integers(41, 80),
            st.booleans(),
            st.sampled_from(["", "So ", "The mean of ", "Its median, "]),
            st.sampled_from(["is ", "lies well ", "was\njust ", "is *not* "]),
            st.sampled_from(["above", "below", "larger than", "less than"]),
        ),
        min_size=6,
        max_size=6,
    )
)
def test_a_sentence_is_a_fault_exactly_when_it_is_false(cases):
    text, false = "", 0
    for low, high, swapped, opening, verb, word in cases:
        a, b = (high, low) if swapped else (low, high)
        text += hidden(f"a, b = {a}, {b}  # given")
        text += f"{opening}\\q{{{a}}}{{a}} {verb}{word} \\q{{{b}}}{{b}}.\n\n"
        false += ((a > b) == (word in ("above", "larger than"))) == ("not" in verb)
    assert len(messages(text)) == false


PIECES = r"""\q{50}{mean} \q{45}{old} \q{0.02}{p} \q{2/5}{share} $\mathrm{CI}$ $k=2$ 45 , . " ( )
\q{40.5_to_59.5}{CI} \q{half}{share+p*n} \q{above}{n,k} is above than more or inside from to falls
doubles half of minutes hours per % contains zero not reject p-value two users
probability largest"""


@settings(seeded, max_examples=8)
@given(st.lists(st.sampled_from(PIECES.split()), min_size=400, max_size=400))
def test_any_jumble_of_words_is_read_without_a_crash(pieces):
    faults, tally = checked(DATA + "So " + " ".join(pieces).replace("_", " "))
    assert all(isinstance(fault, str) for fault in faults)
    assert tally.recomputed >= sum(piece.startswith(r"\q") for piece in pieces)
