"""Colours, type and packages were edits to the tool's files. Now they have files of their own."""

import json
import re
import tomllib

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from pydantic import ValidationError

from coursetools.installing import EXTRAS, LOCK
from coursetools.paths import THEME
from coursetools.render.files import Files
from coursetools.settings import Theme
from coursetools.upgrade.format1 import STYLES, TYPST, base
from coursetools.upgrade.merge import text_of
from coursetools.upgrade.plan import Note, Plan

_PROJECT = "pyproject.toml"
_VALUE = r"\s*:\s*([^;,]+?)\s*(?:!default\s*)?[;,]"  # of a list of fonts, the first
_PLACES = {
    "accent": (STYLES, rf"\$primary{_VALUE}"),
    "text": (STYLES, rf"\$body-color{_VALUE}"),
    "background": (STYLES, rf"\$body-bg{_VALUE}"),
    "sidebar": (STYLES, rf"\$navy{_VALUE}"),
    "highlight": (STYLES, rf"\$gold{_VALUE}"),
    "dark-accent": (STYLES, rf"(?s)@mixin dark.*?--accent{_VALUE}"),
    "text-font": (STYLES, rf"\$serif{_VALUE}"),
    "heading-font": (STYLES, rf"\$font-family-sans-serif{_VALUE}"),
    "text-size": (STYLES, rf"\$font-size-root{_VALUE}"),
    "print-font": (TYPST, r'set text\(font: "([^"]*)", size: [\d.]+pt, fill: ink'),
}


def _setting(text: str, pattern: str) -> str:
    """The last that is not a comment. A variable that stands for a value is followed."""
    code = re.sub(r"(?m)(^|\s)//.*|/\*[\s\S]*?\*/", "", text)
    value = str(["", *re.findall(pattern, code)][-1])
    if re.fullmatch(r"\$[\w-]+", value):
        value = [value, *re.findall(re.escape(value) + _VALUE, code)][-1]
    return value.strip("'\"")


def carry_theme(plan: Plan, ours: Files) -> None:
    from matplotlib.colors import CSS4_COLORS, to_hex  # slow to import, and seldom needed

    if plan.read(THEME) is not None:
        plan.set_aside(THEME)  # the name meant nothing to the tool then
    theme = ours[THEME].decode()
    for key, (path, pattern) in _PLACES.items():
        value = _setting(plan.text(path), pattern)
        if value in ("", _setting(base()["settings"][path], pattern)):
            continue
        if value.lower() in CSS4_COLORS or re.fullmatch(r"#[0-9a-fA-F]{3}", value):
            value = to_hex(value.lower())
        try:
            chosen = Theme.model_validate({key: value.removesuffix("px")}).model_dump(by_alias=True)
        except ValidationError:
            plan.note(Note.LOOK, f"{THEME}: `{key}` cannot be {value}, as in your {path}; set it")
            continue
        line = f"{key}: {json.dumps(chosen[key], ensure_ascii=False)}"
        theme = re.sub(rf"(?m)^# {key}: .*?(?= +# |$)", line, theme)
        plan.note(Note.CARRIED, f"{THEME}: {line}")
    plan.write(THEME, theme.encode())


def _packages(text: str) -> list[str]:
    """Those that run.py installed."""
    project = tomllib.loads(text).get("project", {})
    tests = project.get("optional-dependencies", {}).get("test", [])
    return [*project.get("dependencies", []), *tests]


def carry_packages(plan: Plan, ours: Files) -> None:
    was = _packages(base()["settings"][_PROJECT])
    locked = dict(re.findall(r"(?m)^([\w-]+)==(\S+)", LOCK.read_text("utf-8")))
    try:
        added = [Requirement(line) for line in _packages(plan.text(_PROJECT)) if line not in was]
    except (tomllib.TOMLDecodeError, InvalidRequirement) as error:
        plan.note(Note.LOOK, f"{_PROJECT} cannot be read ({error}); list your packages in {EXTRAS}")
        return
    if plan.read(EXTRAS) is not None:
        plan.note(Note.LOOK, f"{EXTRAS}: run.py now installs what this file lists")
    lines = []
    for need in added:
        version = locked.get(canonicalize_name(need.name))
        if version and version not in need.specifier:
            plan.note(Note.LOOK, f"you asked for {need}; the tool brings {version} instead")
        else:
            lines.append(f"{need}\n")
    if not lines:
        return
    if (text := text_of(plan.read(EXTRAS) or ours[EXTRAS])) is None:
        plan.note(Note.LOOK, f"{EXTRAS} is not UTF-8; add to it {', '.join(map(str.strip, lines))}")
    else:
        plan.write_text(EXTRAS, text + "".join(lines))
        plan.note(Note.CARRIED, f"{EXTRAS}: {', '.join(map(str.strip, lines))}")
