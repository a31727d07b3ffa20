"""Take the tool out of a copy of format version 1, and keep the choices that were made in it."""

import re

from coursetools.manifest import unignored
from coursetools.paths import source_files
from coursetools.render.files import Files
from coursetools.render.quarto import COPIED_TO
from coursetools.store import digest
from coursetools.upgrade.format1 import EXTENSION, TOOL_FOLDERS, base, course
from coursetools.upgrade.format1.choices import carry_packages, carry_theme
from coursetools.upgrade.format1.settings import migrate_settings
from coursetools.upgrade.plan import Note, Plan


def migrate(plan: Plan, ours: Files) -> None:
    files = list(source_files(plan.root))
    pages = [p for p in files if p.endswith(".qmd") and not re.search(r"^downloads/|(^|/)_", p)]
    public = unignored(plan.root, pages)
    for path in sorted(set(pages) - set(public)):
        plan.note(Note.LOOK, f"{path}: git ignores it, so it is no longer published")
    migrate_settings(plan, ours, public)
    carry_theme(plan, ours)
    carry_packages(plan, ours)
    _remove_tool(plan)
    released = course()
    for path in files:
        if path.endswith((".qmd", ".yml", ".yaml")) and path not in released:
            _follow_templates(plan, path)


def _remove_tool(plan: Plan) -> None:
    root, digests = plan.root, base()["tool"]
    inside = (file for folder in TOOL_FOLDERS for file in root.glob(f"{folder}**/*"))
    own = (f.relative_to(root).as_posix() for f in inside if "__pycache__" not in f.parts)
    for path in sorted({*digests, *own}):
        # What a link leads to may be another course's too.
        if (root / path).resolve() == root / path and plan.read(path) is not None:
            if digest(plan.text(path)) != digests.get(path):
                plan.set_aside(path)
            plan.write(path, None)


def _follow_templates(plan: Plan, path: str) -> None:
    """A folder of the instructor's own may have been set up like weeks/."""
    old = rf"{EXTENSION}typst/(?=(typst-template|typst-show|page)\.typ)"
    text, count = re.subn(old, f"{COPIED_TO}/templates/", plan.text(path))
    if count:
        plan.write_text(path, text)
        plan.note(Note.CARRIED, f"{path}: it names the PDF templates at their new place")
    for number, line in enumerate(text.split("\n"), 1):
        for gone in re.findall(rf"{EXTENSION}[\w/-]+\.\w+", line):
            if plan.read(gone) is None:
                plan.note(Note.LOOK, f"{path}:{number}: it names {gone}, which is gone")
