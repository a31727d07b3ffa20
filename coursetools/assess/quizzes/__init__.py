"""Pools of questions, in the files that Blackboard, Canvas and Moodle import."""

from collections.abc import Sequence

from coursetools.assess.quizzes.blackboard import blackboard_files
from coursetools.assess.quizzes.canvas import canvas_zip
from coursetools.assess.quizzes.moodle import moodle_xml
from coursetools.assess.quizzes.questions import Pool, groups_of, one_part_each
from coursetools.render.files import Files

__all__ = ["Pool", "quiz_files"]


def quiz_files(name: str, title: str, pools: Sequence[Pool]) -> tuple[Files, list[str]]:
    """The files by their relative paths, and notes for the instructor."""
    whole = groups_of(pools)
    split, notes = one_part_each(whole)
    rows, more = blackboard_files(split)
    files = {
        f"{name}-canvas.zip": canvas_zip(title, split),
        f"{name}-moodle.xml": moodle_xml(title, whole),
        **{f"{name}-blackboard/{path}": content for path, content in rows.items()},
    }
    return files, notes + more
