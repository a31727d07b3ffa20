"""_quarto.yml held the tool's settings too. Take out those that the instructor left alone."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import Any

import yaml
from pathspec import GitIgnoreSpec

from coursetools.paths import PAGES, SETTINGS
from coursetools.reading.yamlfile import read_yaml
from coursetools.render.files import Files
from coursetools.render.quarto import OUR_SETTINGS
from coursetools.source import CourseError, Source
from coursetools.upgrade.format1 import base
from coursetools.upgrade.plan import Note, Plan

_STYLES = "_styles.yml"


def migrate_settings(plan: Plan, ours: Files, pages: Sequence[str]) -> None:
    old, fresh = base()["course"][SETTINGS], ours[SETTINGS].decode()
    if plan.read(SETTINGS) is None:
        raise CourseError(f"{plan.root} has no {SETTINGS}; restore it first")
    if not read_yaml(Source.read(plan.root, SETTINGS).span()).fields:  # raises a fault, if broken
        raise CourseError(f"{plan.root / SETTINGS} holds no settings; restore it first")
    text, machinery = plan.text(SETTINGS), yaml.safe_load(old)
    del machinery["course"], machinery["papersize"], machinery["website"]["title"]
    theirs = yaml.safe_load(text)
    last = _keep_styles_last(plan, theirs, machinery["format"]["html"]["theme"])
    wanted = _without(machinery, theirs)
    for key in _missing(machinery, theirs):
        plan.note(
            Note.LOOK, f"{SETTINGS}: you took out `{key}`; the tool now sets it unless you do"
        )
    project = wanted["project"] = wanted.get("project") or {}
    folders = _folders(pages)
    project["render"] = [*folders, *_listed(project.get("render"))]
    wanted["metadata-files"] = [OUR_SETTINGS, *last, *_listed(wanted.get("metadata-files"))]
    if folders:
        plan.note(Note.CARRIED, f"{SETTINGS}: `project: render` publishes {', '.join(folders)}")
    known = set(re.findall(r"#.*", old))
    text = (
        fresh if text == old else re.sub(r"\n? *# The rest of this file is machinery.\n", "", text)
    )
    edited = _edited(text, wanted, known)
    if not _holds(edited, wanted):  # YAML that cannot be edited line by line, as with aliases
        edited = "".join(_comments(text, known)) + _dump(wanted)
    plan.write_text(SETTINGS, edited)
    plan.note(Note.CARRIED, f"{SETTINGS}: your details, and each setting that you changed or added")


def _keep_styles_last(plan: Plan, theirs: dict[str, Any], ours: list[str]) -> list[str]:
    """A later style sheet wins, and Quarto puts those of _quarto.yml before the tool's."""
    match theirs:
        case {"format": {"html": {"theme": list(sheets)}}} if plan.read(_STYLES) is None:
            end = max((n + 1 for n, sheet in enumerate(sheets) if sheet in ours[1:]), default=0)
            if end and sheets[end:]:
                later = _dump({"format": {"html": {"theme": sheets[end:]}}})
                plan.write_text(_STYLES, f"# Style sheets that overrule the tool's.\n{later}")
                plan.note(Note.CARRIED, f"{_STYLES}: the style sheets that you listed after ours")
                del sheets[end:]
                return [_STYLES]
    return []


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _without(machinery: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """Quarto joins their lists to the tool's, so of a list only what they added is kept."""
    kept = {}
    for key, value in theirs.items():
        if key not in machinery:
            kept[key] = value
        elif isinstance(value, dict) and isinstance(machinery[key], dict):
            kept |= {key: rest} if (rest := _without(machinery[key], value)) else {}
        elif isinstance(value, list):
            added = [item for item in value if item not in _listed(machinery[key])]
            kept |= {key: added} if added else {}
        elif value not in _listed(machinery[key]):
            kept[key] = value
    return kept


def _missing(machinery: dict[str, Any], theirs: dict[str, Any]) -> Iterator[str]:
    for key, value in machinery.items():
        if key not in theirs:
            yield key
        elif isinstance(value, dict) and isinstance(theirs[key], dict):
            yield from (f"{key}: {inner}" for inner in _missing(value, theirs[key]))


def _folders(pages: Sequence[str]) -> list[str]:
    """Every page was published. Now only those in the course's own folders are, unless listed."""
    usual = GitIgnoreSpec.from_lines(PAGES)
    folders = {PurePosixPath(page).parent for page in pages if not usual.match_file(page)}
    tops = sorted(folder for folder in folders if folders.isdisjoint(folder.parents))
    return [re.sub(r"([][*?])", r"\\\1", f"/{folder}/") for folder in tops]


def _dump(value: Any) -> str:
    return str(yaml.safe_dump(value, sort_keys=False, allow_unicode=True, width=1000))


def _holds(text: str, wanted: dict[str, Any]) -> bool:
    try:
        return bool(yaml.safe_load(text) == wanted)
    except yaml.YAMLError:
        return False


def _comments(text: str, known: set[str]) -> list[str]:
    """The instructor's own. A comment is what lies between YAML's tokens."""
    lines = list(text)
    for token in yaml.scan(text):
        for place in range(token.start_mark.index, token.end_mark.index):
            lines[place] = "\n"
    return [f"{found}\n" for found in re.findall(r"#.*", "".join(lines)) if found not in known]


def _edited(text: str, wanted: dict[str, Any], known: set[str]) -> str:
    """Edit the lines of a mapping to say what is wanted. Those that already do are untouched."""
    lines = re.findall(r".*\n", text)
    try:
        mapping, values = yaml.compose(text), yaml.safe_load(text)
    except yaml.YAMLError:
        return text
    assert isinstance(mapping, yaml.MappingNode)
    indent = " " * mapping.value[0][0].start_mark.column
    starts = [key.start_mark.line for key, _ in mapping.value]
    edited = "".join(lines[: starts[0]])
    for (key, node), start, end in zip(mapping.value, starts, [*starts[1:], None], strict=True):
        whole, name = "".join(lines[start:end]), key.value
        between = re.search(rf"(?m)(^( {{0,{len(indent)}}}#.*|\s*)\n)*\Z", whole)
        entry, after = (whole[: between.start()], between[0]) if between else (whole, "")
        if name not in values or (name in wanted and wanted[name] == values[name]):
            edited += whole
        elif name in wanted and isinstance(node, yaml.MappingNode) and not node.flow_style:
            heading, _, body = entry.partition("\n")
            edited += f"{heading}\n{_edited(body, wanted[name], known)}{after}"
        else:
            new = _dump({name: wanted[name]}) if name in wanted else ""
            edited += textwrap.indent("".join([*_comments(entry, known), new]), indent)
            edited += after.lstrip("\n") if edited.endswith("\n\n") else after
    added = {name: value for name, value in wanted.items() if name not in values}
    return edited.rstrip("\n") + "\n" + (textwrap.indent(_dump(added), indent) if added else "")
