"""Decide what becomes of each file of the course, from its base, yours and the release's."""

import re

from coursetools.installing import EXTRAS
from coursetools.paths import LEDGER, SETTINGS, THEME, source_files
from coursetools.reading import kinds
from coursetools.render.files import Files
from coursetools.term.model import SYLLABUS, TERM_FILE
from coursetools.upgrade import records
from coursetools.upgrade.merge import marked_lines, merge, same, saved_like, text_of
from coursetools.upgrade.moves import MOVES
from coursetools.upgrade.plan import Note, Plan
from coursetools.upgrade.topics import beside_own_topics

RUN = "run.py"
_CHOICES = (SETTINGS, THEME, EXTRAS, TERM_FILE, SYLLABUS)
_TOPICS_SETTINGS = "topics/_metadata.yml"
_DATA = re.compile(r"coursestats/data/.*\.csv")


def merge_course(plan: Plan, base: Files, ours: Files, name: str) -> None:
    base, ours = beside_own_topics(plan, base, ours)
    moves = {
        old: new
        for old, new in MOVES.items()
        if old in base and new in ours and new not in base and plan.read(new) is None
    }
    for source, target in moves.items():
        _move(plan, source, target, base[source], ours, name)
    paths = {*base, *ours} - {*moves, *moves.values()}
    for path in sorted(paths, key=lambda path: (path == LEDGER, path)):  # it needs the entries
        was, now, new = base.get(path), plan.read(path), ours.get(path)
        if path in _CHOICES and not (was is None and now is None):
            continue
        if path == SYLLABUS:
            _add_syllabus(plan, new)
        elif was is None and now is not None and new is not None and path == _TOPICS_SETTINGS:
            _join_settings(plan, path, new, name)
        elif new is None and _DATA.fullmatch(path):
            if now is not None:
                plan.note(Note.KEPT, f"{path}: the release has dropped it; your pages may use it")
        elif path == LEDGER and now is not None and new is not None:
            _merge_ledger(plan, text_of(was) or "", text_of(new) or "")
        else:
            merge_file(plan, path, was, new, name)


def _add_syllabus(plan: Plan, new: bytes | None) -> None:
    """Students must not find two."""
    own = [p for p in source_files(plan.root) if re.search(r"(?i)(^|/)syllabus\b", p)]
    if own:
        plan.offer(SYLLABUS, new, f"you have {own[0]}")
    else:
        plan.write(SYLLABUS, new)
        plan.note(Note.LOOK, f"{SYLLABUS}: it is new, and is published; fill it in, or delete it")


def _join_settings(plan: Plan, path: str, new: bytes, name: str) -> None:
    """The copy had this file before any release did, so the two have nothing to merge."""
    yours, ours = plan.text(path), text_of(new) or ""
    if same(plan.read(path), new) or not yours:
        merge_file(plan, path, None, new, name)
    elif not re.search(r"(?m)^format:", yours):  # the folder's settings, which now make PDFs too
        plan.write_text(path, yours + ours)
        plan.note(Note.MERGED, path)
    elif "typst-template.typ" not in yours:
        merge_file(plan, path, None, new, name)


def merge_file(plan: Plan, path: str, was: bytes | None, new: bytes | None, name: str) -> None:
    now = plan.read(path)
    if same(now, new) or (same(was, new) and path != RUN):
        return
    if path == RUN or (new is None and path.endswith(".py")):  # old code would hide the new
        if now is not None and not same(now, was):
            plan.set_aside(path)
        plan.write(path, new)
    elif same(now, was):
        text = text_of(new)
        plan.write(path, new if now == was or text is None else saved_like(now, text))
    elif now is None:
        plan.note(Note.KEPT, f"{path}: you deleted it")
    elif new is None:
        plan.note(Note.KEPT, f"{path}: you edited it, and {name} has no such file")
    elif _DATA.fullmatch(path) or path == "README.md":
        plan.offer(path, new, "it is yours")
    elif (kind := _kind(path)) and (was is None or not kinds.says(now, kind)):
        plan.offer(
            path, new, f"it is a file of your own, with the name of one that has `{kind}: true`"
        )
    elif (merged := _merged(path, was, now, new, name)) is None:
        plan.offer(path, new, "it is not UTF-8 text, so it cannot be merged")
    else:
        plan.write_text(path, merged)
        if not marked_lines(merged):
            plan.note(Note.MERGED, path)


def _kind(path: str) -> str | None:
    return kinds.FOLDERS.get(path.rpartition("/")[0])


def _merged(path: str, was: bytes | None, now: bytes, new: bytes, name: str) -> str | None:
    base, yours, other = map(text_of, (was or b"", now, new))
    if base is None or yours is None or other is None:
        return None
    if path == "CITATION.cff":
        return records.merge_citation(base, yours, other, name)
    if path == ".gitignore":
        return records.merge_ignored(base, yours, other)
    checked = re.fullmatch(r".*\.qmd|(glossary|reference)/.*\.yml", path)
    return merge(base, yours, other, name, numbers=bool(checked))


def _move(plan: Plan, old: str, new: str, was: bytes, ours: Files, name: str) -> None:
    now = plan.read(old)
    if now is None:
        plan.note(Note.KEPT, f"{old}: you deleted it; the release calls it {new}")
        return
    merged = _merged(new, was, now, ours[new], name)
    if merged is None or marked_lines(merged):
        plan.set_aside(old)
        plan.write(new, ours[new])
    else:
        plan.write(new, saved_like(now, merged))
        if not same(now, was):
            plan.note(Note.MERGED, f"{old}, which is now {new}")
    plan.write(old, ours.get(old))


def _merge_ledger(plan: Plan, base: str, other: str) -> None:
    def exists(folder: str, name: str) -> bool:
        entries = (p for p in plan.before if p.startswith(f"{folder}/") and p.endswith(".yml"))
        return any(re.search(rf"\bid: {re.escape(name)}\s", plan.text(p)) for p in entries)

    plan.write_text(LEDGER, records.merge_ledger(base, plan.text(LEDGER), other, exists))
