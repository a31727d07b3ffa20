"""Install Quarto, Node and the browser assets into the user's cache, and run them."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from coursetools import installing
from coursetools.installing import LOCKS, PROGRAMS_FOLDER, WINDOWS
from coursetools.source import CourseError

# Quarto's package brings the Pandoc and Typst that it was released with.
PROGRAMS = ["quarto ==1.9.38", "nodejs ==22.22.3", "dart-sass ==1.100.0", "esbuild ==0.28.0"]
PANDOC = "pandoc ==3.8.3"  # the same one, for a check of notes, which needs nothing else
NODE_PACKAGES = {
    "axe-core": "4.14.1",  # for the tests
    "katex": "0.19.5",
    "minisearch": "7.2.0",
    "speech-rule-engine": "4.1.5",
    "source-sans": "3.52.0",
    "ts-fsrs": "5.4.2",
    "@fontsource-variable/source-sans-3": "5.3.2",
    "@fontsource-variable/source-serif-4": "5.3.2",
}
NODE_LOCK = (LOCKS / "npm.json").read_text(encoding="utf-8")
_READER = PROGRAMS_FOLDER / "parse.lua"


def folder() -> Path:
    return installing.folder_for(PROGRAMS, NODE_PACKAGES, NODE_LOCK)


def node_modules() -> Path:
    return folder() / "node_modules"


def typst_packages() -> Path:
    return _prefix() / "share/quarto/formats/typst/packages"


def reveal_js() -> Path:
    return _prefix() / "share/quarto/formats/revealjs/reveal"


def quarto_schemas() -> Path:
    return _prefix() / "share/quarto/editor/tools/yaml/all-schema-definitions.json"


def _prefix() -> Path:
    return folder() / "env" / ("Library" if WINDOWS else "")


def program(name: str) -> str:
    """The pinned program, or one from this Python environment; never one from the user's PATH."""
    found = shutil.which(name, path=os.pathsep.join(_search_path()))
    if found is None:
        raise CourseError(f"{name} is missing. Delete {folder()} and run the command again.")
    return found


def _search_path() -> list[str]:
    return [sysconfig.get_path("scripts"), str(_prefix() / "bin"), str(folder() / "env")]


def environment() -> dict[str, str]:
    """Quarto's variables are set here because conda's own script breaks on paths with spaces."""
    suffix = {"win32": "dll", "darwin": "dylib"}.get(sys.platform, "so")
    return os.environ | {
        "PATH": os.pathsep.join([*_search_path(), os.environ.get("PATH", "")]),
        "QUARTO_DENO": program("deno"),
        "QUARTO_DENO_DOM": str(_prefix() / f"lib/deno_dom.{suffix}"),
        "QUARTO_PANDOC": program("pandoc"),
        "QUARTO_ESBUILD": program("esbuild"),
        "QUARTO_TYPST": program("typst"),
        "QUARTO_DART_SASS": program("sass"),
        "QUARTO_SHARE_PATH": str(_prefix() / "share/quarto"),
        "QUARTO_PYTHON": sys.executable,
        "JUPYTER_PREFER_ENV_PATH": "1",
        "PYTHONUTF8": "1",
        "NODE_PATH": str(node_modules()),
        "TYPST_FONT_PATHS": str(node_modules() / "source-sans/OTF"),
        "TYPST_IGNORE_SYSTEM_FONTS": "true",  # the same handout on every machine
        "COURSE_PROGRAMS": str(PROGRAMS_FOLDER),
    }


@cache
def _installed_environment() -> dict[str, str]:
    install()
    return environment()


def call(
    name: str, arguments: Sequence[str | Path], text: str, seconds: float | None = None
) -> subprocess.CompletedProcess[str]:
    """Run a program on some text and capture what it prints."""
    alone = _READER in arguments and not installing.is_whole(folder())
    env = None if alone else _installed_environment()
    command = [_pandoc_alone() if alone else program(name), *map(str, arguments)]
    return subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", env=env, timeout=seconds
    )


def _pandoc_alone() -> str:
    where = installing.folder_for(PANDOC)
    installing.once("Pandoc", where, lambda: installing.from_conda([PANDOC], where / "env"))
    return str(where / "env" / ("Library/bin/pandoc.exe" if WINDOWS else "bin/pandoc"))


def script(name: str, request: object, *arguments: str, seconds: float | None = None) -> Any:
    """Send JSON to one of our Pandoc or Node scripts, and return its JSON answer."""
    runner, *flags = ["pandoc", "lua"] if name.endswith(".lua") else ["node"]
    done = call(runner, [*flags, PROGRAMS_FOLDER / name, *arguments], json.dumps(request), seconds)
    if done.returncode:
        raise CourseError(f"{runner} failed:\n{done.stderr}")
    return json.loads(done.stdout)


def install() -> None:
    def fill() -> None:
        install_programs()
        (folder() / "package.json").write_text(json.dumps({"dependencies": NODE_PACKAGES}))
        (folder() / "package-lock.json").write_text(NODE_LOCK, encoding="utf-8")
        npm(folder(), "ci")

    installing.once("Quarto, Typst, Node, KaTeX and the fonts", folder(), fill)


def install_programs() -> None:
    installing.from_conda(PROGRAMS, folder() / "env", "Quarto, Typst and Node")


def npm(where: Path, *arguments: str) -> None:
    flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=1", "--loglevel=error"]
    command = [program("npm"), *arguments, *flags]
    installing.run("KaTeX and the fonts", command, cwd=where, env=environment())
