"""Where a copy has a topic of its own under the name of one of ours, ours takes another."""

import re

from coursetools.paths import is_topic, lesson_name
from coursetools.render.files import Files
from coursetools.upgrade.merge import same, text_of
from coursetools.upgrade.plan import Note, Plan

_SUFFIX = "-supplied"


def beside_own_topics(plan: Plan, base: Files, ours: Files) -> tuple[Files, Files]:
    """Both releases as this copy holds them, so that later upgrades merge into the right file."""
    for path in sorted(filter(is_topic, {*base, *ours})):
        name = lesson_name(path)
        other = f"topics/{name}{_SUFFIX}.qmd"
        if path in base:  # an earlier upgrade has renamed it, if the file or a link to it is here
            is_taken = plan.read(other) is not None or any(
                other in plan.text(p) for p in base if path.encode() in base[p]
            )
        elif is_taken := bool(plan.text(path)) and not same(plan.read(path), ours[path]):
            plan.note(Note.LOOK, f"{path}: it is yours, so the release's lesson is {other}")
        if is_taken:
            base, ours = _renamed(base, name), _renamed(ours, name)
    return base, ours


def _renamed(files: Files, name: str) -> Files:
    """With its lab, and whatever names either: links, `needs`, entries' `week` and the plans."""
    word = rf"{re.escape(name)}(?![\w-])"
    address = rf"\b(?:topics|labs|slides|problems)/{word}"
    listed = rf"^(?:needs|\s*week):.*?(?<![\w-]){word}"
    planned = rf"^ *- [^#\n]*?(?<![\w-]){word}"

    def renamed(text: str, *patterns: str) -> str:
        return re.sub("|".join(patterns), rf"\g<0>{_SUFFIX}", text, flags=re.MULTILINE)

    found = {}
    for path, content in files.items():
        if path.endswith((".qmd", ".yml")) and name in (text := text_of(content) or ""):
            patterns = [planned] if path.startswith("plans/") else [address, listed]
            content = renamed(text, *patterns).encode()
        found[renamed(path, address)] = content
    return found
