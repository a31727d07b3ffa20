"""Give Quarto its settings and the tool's filters and styles, and run it."""

import json
import os
import re
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from coursetools import toolchain
from coursetools.paths import PAGES, SETTINGS, SITE, TOOL
from coursetools.project import Project
from coursetools.reading.yamlfile import Node
from coursetools.render.files import Files, read_files, write_files
from coursetools.settings import Theme
from coursetools.source import CourseError, Faults
from coursetools.workfolder import cache

OUR_SETTINGS = ".course/quarto.yml"
COPIED_TO = ".course/tool"
# Typst itself refuses to break PDF/UA-1, and the tests run veraPDF.
_NOISE = re.compile(r".*validation requested but verapdf is not installed.*\n.*\n.*\n")


def machinery(project: Project, sidebar: Sequence[Any] = (), in_place: bool = True) -> Files:
    """What Quarto needs in a course's folder, besides the course."""
    ours = yaml.safe_load((TOOL / "templates/quarto.yml").read_bytes())
    if in_place:  # `render` names its own pages
        labs = [f"/{path}" for path in project.labs if path in project.published]
        ours["project"]["render"] = [*PAGES, *labs]
    ours["website"]["sidebar"]["contents"] = sidebar
    ours["website"] |= {"site-url": project.site_url} if project.site_url else {}
    files = read_files(TOOL, "filters/*.lua", "styles/*.scss", "templates/*.typ")
    for name in ("styles/theme.scss", "templates/typst-template.typ", "templates/book.typ"):
        files[name] = themed(files[name], project.theme)
    settings = json.dumps(_unless_set(ours, project.yaml(SETTINGS))).encode()
    return {OUR_SETTINGS: settings} | {f"{COPIED_TO}/{n}": text for n, text in files.items()}


def themed(text: bytes, theme: Theme) -> bytes:
    for key, value in theme.model_dump(by_alias=True).items():
        text = text.replace(f"«{key}»".encode(), str(value).encode())
    return text


def _unless_set(ours: dict[str, Any], theirs: Node) -> dict[str, Any]:
    """Quarto would let ours overrule the course's own settings. Lists it joins."""
    return {
        key: _unless_set(value, theirs.get(key)) if isinstance(value, dict) else value
        for key, value in ours.items()
        if isinstance(value, list) or key == "site-url" or not theirs.get(key).text
    }


def _environment(root: Path) -> dict[str, str]:
    toolchain.install()
    for name in [name for name in os.environ if name.startswith("QUARTO_")]:
        del os.environ[name]  # a profile, say, would change the result and be in no key
    return toolchain.environment() | {
        "PYTHONPATH": os.pathsep.join([str(root), str(TOOL.parent)]),
        "PYTHONDONTWRITEBYTECODE": "1",  # Python would miss an edit that keeps size and second
        "PYTHONSTARTUP": str(TOOL / "programs/kernel_start.py"),
        "QUARTO_PROJECT_DIR": str(root),  # `quarto preview PAGE` sets it only after one render
    }


def run_in_place(project: Project, arguments: Sequence[str]) -> int:
    """Plain Quarto, in the course's own folder."""
    root, folder = project.root, project.yaml(SETTINGS).get("project", "output-dir")
    if folder.text and (root / folder.text).resolve() == (root / SITE).resolve():
        raise Faults([folder.place.fault(f"plain Quarto would empty {SITE} first; remove this")])
    write_files(root, machinery(project))
    env = _environment(root) | cache(root).variables()
    return subprocess.call([toolchain.program("quarto"), *arguments], cwd=root, env=env)


def render(root: Path, pages: Sequence[str], format: str) -> None:
    """Render these pages in a scratch folder, and treat Quarto's warnings as failures."""
    finish(start(root, pages, format))


def start(
    root: Path, pages: Sequence[str], format: str, variables: Mapping[str, str] = {}
) -> subprocess.Popen[str]:
    """With COURSE_WAIT=yes, which is for one page, the filters read its tree only on `finish`."""
    for name in (SETTINGS, OUR_SETTINGS):
        settings = yaml.safe_load((root / name).read_bytes())
        settings["project"] = {"type": "website", "render": pages}
        (root / name).write_text(yaml.safe_dump(settings, sort_keys=False), encoding="utf-8")
    return subprocess.Popen(
        [toolchain.program("quarto"), "render", "--to", format],
        cwd=root,
        env=_environment(root) | {"NO_COLOR": "1", "COURSE_WAIT": "no", **variables},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def finish(quarto: subprocess.Popen[str]) -> None:
    text = _NOISE.sub("", re.sub(r"\x1b\[\d+m", "", quarto.communicate("\n")[0]))
    log = text.splitlines(keepends=True)
    if ours := [line.partition("course fault: ")[2] for line in log if "course fault: " in line]:
        raise CourseError("".join(dict.fromkeys(ours)).rstrip())
    if quarto.returncode or "WARN" in text:
        raise CourseError(f"{text}\nQuarto failed or warned; its reason is above.")
