"""Practice without a browser: its addresses, its data, and what is kept and set next."""

import json
import re
from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st
from practising import in_node
from small import SmallCourse
from small_bank import course_with_problems

from coursetools import toolchain
from coursetools.outputs.practice_data import PracticeData
from coursetools.problems.model import Draw, Drawn, Problem, Variant
from coursetools.project import Project

DAY = 86_400_000
MONDAY = 1_799_668_800_000  # noon on 11 January 2027


def test_the_pages_follow_the_terms_order_and_dates(tmp_path):
    root = course_with_problems(tmp_path).root
    out = {day: Project(root, today=date(2090, 1, day)).practice for day in (2, 9)}
    assert Project(root, today=date(2089, 1, 1)).practice == {}
    assert list(out[2].values()) == ["practice/index.html", "practice/07-halves.html"]
    assert list(out[9].values()) == [*out[2].values(), "practice/05-sums.html"]


def test_an_instructors_own_pages_keep_their_addresses(tmp_path):
    course = course_with_problems(tmp_path)
    course.edit("_quarto.yml", "render: []", "render: [/practice/]")
    course.write("practice/index.qmd", "---\ntitle: Mine\n---\n")
    course.write("practice/05-sums.html", "<p>Mine")
    names = [address.partition("/")[2] for address in Project(tmp_path).whole.practice.values()]
    assert names == ["index-review.html", "07-halves.html", "05-sums-problems.html"]


def test_a_link_to_practice_needs_problems_but_one_to_the_review_does_not(tmp_path):
    course = SmallCourse(tmp_path)
    assert course.page_faults("[All](/practice/index.html)\n") == []
    [(_, message)] = course.page_faults("[Some](/practice/01-not-yet.html)\n")
    assert "is not a page or file" in message


def unpacked(stems):
    """The HTML that a browser gets for each of these inlines."""
    made = [Variant([{"t": "Plain", "c": stem}], (), [], [], {}) for stem in stems]

    class Given(Drawn):
        def variants(self):
            return iter(made)

    problem = Problem("a/b", "", "", "", "", "", "", "routine", False, made[0])
    [product] = PracticeData().make({"page": [Given(problem, [Draw(1, {}, (), "", "", {})])]})
    [content] = product.files.values()
    read = "data => data.variants.map((variant) => practiceProblem.html(data, variant.stem))"
    return in_node(read, json.loads(content)), len(content)


def display(tex):
    return [{"t": "Math", "c": [{"t": "DisplayMath"}, tex]}]


FORMS = [
    r"\frac{A}{B} \approx A",
    r"\sqrt{A^2 + B}",
    r"t_{A, B} = \hat{A}",
    r"A\,\text{of B}\quad B",
]
numbers = st.decimals(-999, 99999, places=2).map(str) | st.integers(0, 120).map(str)


@settings(max_examples=4, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(FORMS), numbers, numbers), min_size=40, max_size=60))
def test_a_packed_formula_is_what_katex_makes_of_it(drawn):
    formulas = [form.replace("A", a).replace("B", b) for form, a, b in drawn]
    alone = toolchain.script("katex.js", [{"tex": tex, "display": True} for tex in formulas])
    expected = [re.sub("<annotation.*</annotation>", "", result["html"]) for result in alone]
    assert unpacked(list(map(display, formulas)))[0] == expected


def test_thirty_variants_take_less_room_than_two_and_words_stay_words():
    html, size = unpacked([display(rf"\sqrt{{\frac{{{n}}}{{{n + 7}}}}}") for n in range(10, 40)])
    assert size < 2 * len(html[0]) + 30 * 80
    assert unpacked([[{"t": "Str", "c": "<b>1,250&"}]])[0] == ["&lt;b&gt;1,250&amp;"]


def waits(results, term):
    """The days until each review, for a student who comes when it is due."""
    follow = """(results, term, now) => { const tries = []; return results.map((result) => {
      tries.push([now, result]);
      const wait = practiceProgress.standing(tries, term, now).when - now;
      now += wait + 1;
      return wait;
    }); }"""
    return [wait / DAY for wait in in_node(follow, results, term, MONDAY)]


def test_reviews_spread_out_up_to_a_quarter_of_the_term_and_a_miss_is_due_at_once():
    days = waits(["right"] * 5 + ["missed", "right"], {"weeks": 12, "last": None})
    assert 1 <= days[0] < days[1] < days[2] == days[4] == 21
    assert days[5] == 0
    assert 1 <= days[6] < 21
    assert waits(["hinted"], {"weeks": 12})[0] < days[0]


def test_reviews_close_up_before_the_terms_end():
    days = waits(["right"] * 5, {"weeks": 15, "last": "2027-02-08"})
    assert sum(days) < 28
    assert days[-1] < days[-2]


VISIT = """(states, missed) => {
  const problems = Object.entries(states).map(([name, state], luck) =>
    ({ name, luck, lesson: name[0], level: "routine", standing: { state, when: luck } }));
  const shown = [];
  for (const _ of Array(7)) {
    shown.push(practiceProgress.choose(problems, shown, new Set()));
    shown.at(-1).standing = { state: shown.at(-1).name === missed ? "missed" : "right", when: 99 };
  }
  return shown.map((problem) => problem.name);
}"""


def test_misses_come_first_then_reviews_then_new_ones_and_lessons_alternate():
    states = {"a0": "right", "a1": "new", "a2": "new", "b1": "new", "b2": "due", "c1": "missed"}
    assert in_node(VISIT, states, "")[:6] == ["c1", "b2", "a1", "b1", "a2", "a0"]
    assert in_node(VISIT, states, "c1")[:6] == ["c1", "b2", "a1", "b1", "c1", "a2"]


def test_a_new_student_starts_with_the_earliest_lessons():
    states = dict.fromkeys(["a1", "b1", "c1", "c2", "b2", "a2"], "new")
    assert in_node(VISIT, states, "")[:5] == ["a1", "b1", "a2", "b2", "c1"]


def with_storage(body, *arguments):
    """`open(site)` gives a page's store; all of them share `kept`."""
    function = """(...given) => {
      const kept = new Map();
      const storage = {
        getItem: (key) => kept.get(key) ?? null, setItem: (key, text) => kept.set(key, text),
        removeItem: (key) => kept.delete(key), key: (index) => [...kept.keys()][index],
        get length() { return kept.size; },
      };
      const open = (site = "/") => practiceProgress.store(() => storage, site);
      BODY
    }"""
    return in_node(function.replace("BODY", body), *arguments)


def test_no_variant_repeats_until_all_are_seen_in_any_tab():
    seeds = with_storage("""
      const variants = Array.from({ length: 30 }, (_, seed) => ({ seed }));
      return Array.from({ length: 60 }, (_, turn) => {
        const { seed } = practiceProgress.fresh(variants, open().of("a/b").seen, (turn * 0.37) % 1);
        open().see("a/b", seed);
        return seed;
      });""")
    assert sorted(seeds[:30]) == sorted(seeds[30:]) == list(range(30))


def test_importing_twice_adds_once_and_erasing_spares_other_sites():
    assert with_storage("""
      const [here, there] = [open("/a/"), open("/a/b/")];
      here.record("x/y", "missed", 5);
      there.record("x/y", "right", 9);
      const counts = [there.import(here.exported()), there.import(here.exported())];
      here.erase();
      return [counts, here.of("x/y").tries, there.of("x/y").tries];""") == [
        [1, 1],
        [],
        [[5, "missed"], [9, "right"]],
    ]


scraps = st.none() | st.integers(-5, 10**17) | st.sampled_from(["right", "missed", "x/y", ""])
fields = st.sampled_from(["tries", "seen", "x/y", "__proto__"])
junk = st.recursive(scraps, lambda inner: st.lists(inner) | st.dictionaries(fields, inner))


@settings(max_examples=4, deadline=None)
@given(st.lists(junk, min_size=30, max_size=40))
def test_damaged_storage_or_a_damaged_import_stops_nothing(values):
    results = with_storage(
        """return given.map((value) => {
          const store = open();
          kept.set("practice / x/y", JSON.stringify(value));
          kept.set("practice / x/z", JSON.stringify(value).slice(0, -1));
          store.import(JSON.stringify({ ...JSON.parse(store.exported()), problems: value }));
          store.record("x/y", "hinted", 1e12);
          const { tries } = store.of("x/y");
          const { when } = practiceProgress.standing(tries, { weeks: 15 }, 1e12);
          return [store.import(JSON.stringify(value)), tries.at(-1)[1], when > 1e12];
        });""",
        {"tries": [[1e300, "right"], [7, "toString"], None, [8, "right"]]},
        *values,
    )
    assert results == [[None, "hinted", True]] * (len(values) + 1)
