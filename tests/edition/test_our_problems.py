"""Our bank's size and balance, and what it catches."""

import math
import re
from collections import Counter
from statistics import NormalDist

from lessons import PROJECT

from coursetools.paths import week_number
from coursetools.problems.model import LEVELS, Choice, Typed, as_text


def test_each_teaching_lesson_has_eight_problems_of_each_level(checked):
    problems = [drawn.problem for drawn in checked.problems]
    assert len(problems) >= 140
    for lesson in (path for path in PROJECT.lessons if week_number(path) not in (14, 15)):
        own = [problem for problem in problems if problem.lesson == lesson]
        assert len(own) >= 8, lesson
        assert {problem.level for problem in own} == set(LEVELS), lesson
        assert {p.goal for p in own} == PROJECT.page(own[0].path).meta.get("goals").fields.keys()
        assert any(len(problem.shape.parts) > 1 for problem in own), lesson


def test_a_third_are_wholly_about_meaning(checked):
    assert 3 * sum(d.problem.is_about_meaning for d in checked.problems) >= len(checked.problems)


def test_each_has_thirty_variants_with_other_numbers(checked):
    counts = {d.problem.name: len({draw.numbers for draw in d.draws}) for d in checked.problems}
    assert {name: count for name, count in counts.items() if count != 30} == {}


def test_every_equation_is_tested_and_every_section_exists(checked):
    notes = [*checked.notices, *checked.tally.left()]
    assert [str(note) for note in notes if note.path.startswith("problems/")] == []


def test_each_typed_answer_knows_a_mistake(checked):
    parts = [(d.problem.name, part) for d in checked.problems for part in d.problem.shape.parts]
    assert [name for name, part in parts if isinstance(part, Typed) and not part.mistakes] == []


def test_neither_place_nor_length_tells_the_right_option(checked):
    variants = (variant for drawn in checked.problems for variant in drawn.variants())
    fours = [
        part.options
        for variant in variants
        for part in variant.parts
        if isinstance(part, Choice) and len(part.options) == 4
    ]
    places = Counter([option.right for option in options].index(True) for options in fours)
    assert max(places.values()) < len(fours) / 3
    longest = [max(options, key=lambda option: len(as_text(option.text))) for options in fours]
    assert sum(option.right for option in longest) < 0.4 * len(fours)


def test_a_margin_worked_from_the_question_and_the_z_table_is_accepted(checked):
    [drawn] = [d for d in checked.problems if d.problem.name.endswith("intervals/z-margin")]
    for variant in drawn.variants():
        [part] = variant.parts
        sigma, n, _, level = map(
            float, re.findall(r"\d[\d.]*\d|\d", as_text(variant.stem + part.question))
        )
        exact = NormalDist().inv_cdf((1 + level / 100) / 2)
        for z in (round(exact, 2), round(exact, 3)):
            assert abs(round(z * sigma / math.sqrt(n), 2) - part.value) <= part.tolerance


def test_the_problem_of_the_manual_passes(whole_course):
    manual = (PROJECT.root / "docs/problems.md").read_text(encoding="utf-8")
    example = re.search(r"(?s)````markdown\n(.*?)````", manual)[1]
    whole_course.write("problems/mine.qmd", example)
    assert whole_course.check("problems/mine.qmd") == []
