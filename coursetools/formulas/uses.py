"""Where each formula is taught and practised, among what readers can see today."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from coursetools.addresses import formula_at
from coursetools.catalog import FORMULA
from coursetools.kits.source import NOTES
from coursetools.project import Project
from coursetools.reading import items as it
from coursetools.render.solutions import PARTS


@dataclass(frozen=True)
class Use:
    page: str
    anchor: str = ""  # of the self-check or section that it stands in
    self_check: str = ""  # its title, if it is in one


def uses(project: Project) -> dict[str, list[Use]]:
    """By id: the lessons, labs and kits that draw it in or link to it, in the term's order."""
    found: dict[str, list[Use]] = defaultdict(list)
    companions = [path for path in project.companions if path in project.published]
    for lesson in project.lessons:
        for path in [lesson, *(p for p in companions if project.lesson_of(p) == lesson)]:
            for name, use in _on_page(project, path):
                found[name].append(use)
    return found


def _on_page(project: Project, path: str) -> Iterator[tuple[str, Use]]:
    unseen = {NOTES} if path in project.kits else set()
    unseen |= set(PARTS) if path in project.solutions_due else set()
    around: list[tuple[it.Open, str]] = []
    items = project.page(path).items
    for item, after in zip(items, [*items[1:], None], strict=True):
        names: list[str] = []
        if isinstance(item, it.Open):
            around.append((item, after.name if isinstance(after, it.Anchor) else ""))
        elif isinstance(item, it.Close):
            around.pop()
        elif isinstance(item, it.Link):
            names += filter(None, [formula_at(project, path, item.span.text)])
        elif isinstance(item, it.Shortcode) and item.name == FORMULA.shortcode:
            names += item.arguments
        if names and all(b.on_web and unseen.isdisjoint(b.classes) for b, _ in around):
            yield from ((name, _use(path, around)) for name in names)


def _use(path: str, around: list[tuple[it.Open, str]]) -> Use:
    anchor = ""
    for block, name in around:
        if "self-check" in block.classes:
            return Use(path, name or anchor, dict(block.attributes).get("title") or "Self-check")
        anchor = name if name and it.SECTION in block.classes else anchor
    return Use(path, anchor)
