"""Canvas and Blackboard have no question with several numbers, so each part gets its own pool."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from coursetools.assess.quizzes.questions import Group, Question


def one_part_each(groups: Sequence[Group]) -> tuple[list[Group], list[str]]:
    """With notes for the instructor."""
    notes = [
        f"{group.name} ({group.problem}) has more parts than variants, so in Canvas and Blackboard "
        "some parts have the same numbers. See that none gives another's answer away."
        for group in groups
        if len(group.questions) < len(group.questions[0].parts)
    ]
    return [part for group in groups for part in _split(group)], notes


def _split(group: Group) -> Iterator[Group]:
    """One part's text or solution may give away another's answer, so the variants are dealt out
    among the parts."""
    count, questions, given = len(group.questions[0].parts), group.questions, Decimal()
    for index in range(count):
        left = count - index
        points = round((group.points - given) / left, 2) if left > 1 else group.points - given
        given += points
        dealt = [_alone(question, index) for question in questions[index % len(questions) :: count]]
        yield Group(group.number + chr(97 + index) * (count > 1), group.problem, points, dealt)


def _alone(question: Question, index: int) -> Question:
    """The earlier questions stay, since this one may lean on what they say. A box with no question
    of its own answers the one before it."""
    *earlier, own = [part.question for part in question.parts[: index + 1] if part.question] or [""]
    stem = question.stem
    if earlier:
        stem += "<p><em>An earlier step, whose answer you do not enter here:</em></p>"
        stem += f"<blockquote>{''.join(earlier)}</blockquote><p><em>Your question:</em></p>"
    return replace(question, stem=stem, parts=[replace(question.parts[index], question=own)])
