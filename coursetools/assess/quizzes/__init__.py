"""Pools of questions, in the files that Blackboard, Canvas and Moodle import."""

from collections.abc import Sequence

from coursetools.assess.quizzes.blackboard import blackboard_files
from coursetools.assess.quizzes.canvas import canvas_zip
from coursetools.assess.quizzes.moodle import moodle_xml
from coursetools.assess.quizzes.questions import Group, Pool, digits, groups_of
from coursetools.assess.quizzes.splitting import one_part_each
from coursetools.render.files import Files

__all__ = ["Pool", "quiz_files"]


def quiz_files(name: str, title: str, pools: Sequence[Pool]) -> tuple[Files, list[str]]:
    """The files by their relative paths, and notes for the instructor."""
    whole = groups_of(pools)
    split, notes = one_part_each(whole)
    uploads, losses = blackboard_files(split)
    package, too_long = canvas_zip(title, split)
    notes += too_long + losses
    listing = [
        "Have the quiz draw one question from each pool, and give it these points.",
        *("", "Moodle", *map(_listed, whole)),
        *("", "Blackboard (Canvas is already set so)", *map(_listed, split)),
        *("", *notes),
    ]
    files = {
        f"{name}-canvas.zip": package,
        f"{name}-moodle.xml": moodle_xml(title, whole),
        **{f"{name}-blackboard/{path}": content for path, content in uploads.items()},
        f"{name}-pools.txt": ("\n".join(listing).strip() + "\n").encode(),
    }
    return files, notes


def _listed(group: Group) -> str:
    points = f"{digits(group.points)} point{'s' * (group.points != 1)}"
    return f"  {group.name}: {points}, one of {len(group.questions)}, from {group.problem}"
