"""`course upgrade`: plan the change, show it, and hand it to the journal."""

import sys
from pathlib import Path
from typing import Any

import typer
from packaging.version import Version

from coursetools import progress
from coursetools.manifest import PINNED
from coursetools.paths import SETTINGS, source_files
from coursetools.source import CourseError
from coursetools.upgrade import format1, journal
from coursetools.upgrade.conflicts import refuse_conflicts
from coursetools.upgrade.files import RUN, merge_course, merge_file
from coursetools.upgrade.format1.migrate import migrate
from coursetools.upgrade.imports import follow_imports
from coursetools.upgrade.pin import finish_interrupted
from coursetools.upgrade.plan import Plan
from coursetools.upgrade.release import Release
from coursetools.workfolder import only_render


def upgrade(root: Path, release: Release, dry_run: bool = False) -> None:
    finish_interrupted(root)
    pinned = Release.pinned(root)
    if not (pinned or format1.is_at(root)):
        raise CourseError(_not_a_copy(root))
    if pinned and pinned.name == release.name:
        print(
            f"This copy is already on {release.name}; nothing to do.\nFor a newer release, install "
            "it and run its `course upgrade`; see docs/upgrading.md."
        )
        return
    if pinned and Version(pinned.version) > Version(release.version):
        raise CourseError(
            f"This copy is on {pinned.version}, and this `course` is the older {release.version}. "
            "Install a newer release; to take back an upgrade, use --undo."
        )
    refuse_conflicts(root)
    plan, base = Plan(root), pinned.course if pinned else format1.course()
    if pinned:
        plan.write(pinned.wheel_path, None)
    else:
        migrate(plan, release.course)
    merge_course(plan, base, release.course, f"release {release.version}")
    tests = (file.relative_to(root).as_posix() for file in root.glob("tests/**/*.py"))
    paths = {*source_files(root), *tests, *plan.changes}
    code = sorted(path for path in paths if path.endswith((".qmd", ".py", ".yml", ".yaml")))
    follow_imports(plan, code, base, release.course)
    for path, content in release.pin().items():
        plan.write(path, content)
    old = pinned.name if pinned else format1.VERSION
    title = f"Upgrade {root} from {old} to {release.name}"
    _carry_out(plan, title, {"from": old, "to": release.name}, dry_run)


def undo(root: Path, dry_run: bool = False) -> None:
    """The last upgrade, merged backwards, so that edits made since are kept."""
    finish_interrupted(root)
    records = {folder: journal.record_of(folder) for folder in journal.finished(root)}
    undone = {record.get("undoes") for record in records.values()}
    standing = [f for f in records if "undoes" not in records[f] and f.name not in undone]
    if not standing:
        raise CourseError(f"{root / journal.UPGRADES} holds no upgrade to undo")
    plan, folder, record = Plan(root), standing[-1], records[standing[-1]]
    if not (pinned := Release.pinned(root)) or pinned.name != record["to"]:
        raise CourseError(f"The last upgrade here was to {record['to']}, which this copy has left")
    for path in record["paths"]:
        before, after = (journal.read(folder / side / path) for side in ("before", "after"))
        if plan.read(path) == after:
            plan.write(path, before)
        else:
            merge_file(plan, path, after, before, f"version {record['from']}")
    title = f"Take {root} back from {record['to']} to {record['from']}"
    _carry_out(plan, title, {"undoes": folder.name, "modes": record["modes"]}, dry_run)


def _carry_out(plan: Plan, title: str, record: dict[str, Any], dry_run: bool) -> None:
    print(f"{title}\n{plan.report(every_file=dry_run)}\n", flush=True)
    if dry_run or (sys.stdin.isatty() and not typer.confirm("Go ahead?")):
        print("Nothing was changed.")
        return
    # The newer run.py can finish an interrupted change, so it comes first and goes last.
    undoing = "undoes" in record
    changes = dict(sorted(plan.changes.items(), key=lambda change: (change[0] == RUN) == undoing))
    kept = plan.kept | {"report.txt": f"{title}\n{plan.report(every_file=True)}\n".encode()}
    with only_render(plan.root), progress.stage("Writing the files"):
        if journal.next_folder(plan.root) != plan.folder or (plan.root / journal.PENDING).exists():
            raise CourseError("Another upgrade has run meanwhile. Run the command again.")
        journal.commit(plan.root, plan.before, changes, kept, record)
        journal.finish(plan.root)
    first = "settle each conflict, then " if plan.conflicts else ""
    print(f"Done. The old files and this report are in {plan.folder}/")
    print(f"In the course's folder, {first}run: python3 run.py check")
    if not undoing:
        print("To take it back: python3 run.py upgrade --undo")


def _not_a_copy(root: Path) -> str:
    if (root / "coursetools/manifest.py").is_file():
        return f"{root} holds the tool's source; use `git pull` here, or name a copy's folder"
    if (root / SETTINGS).is_file():
        return f"{root} has no wheel in {PINNED}/; restore that folder from git or a backup"
    return f"{root} has no {SETTINGS}; name a course's folder"
