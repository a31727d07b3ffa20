"""The list of what the project holds: the sdist has it all, and the wheel the tool and the course.

hatch_build.py reads this file too, so it imports only what the build has.
"""

import re
from collections import Counter
from pathlib import Path, PurePosixPath

from pathspec import GitIgnoreSpec

DISTRIBUTION = "statistical-inference-course"
TEMPLATE = "coursetools/template/"  # where the wheel keeps the course, out of reach of imports
PINNED = "_tool"  # where a copy keeps the wheel
_COPYS_README = "coursetools/templates/README.md"
_NOT_IN_A_COPY = (
    *(".ci/", "benchmarks/", "tests/edition/", "tool-tests/", "CHANGELOG.md", "README.md"),
    *("hatch_build.py", "pyproject.toml", "docs/architecture.md", "docs/measurements.md"),
    *(".pre-commit-hooks.yaml", "docs/site.png"),
)

# A `*` stands for a plain name, and `**/` for folders with such names; see _WILDCARDS.
PARTS = """
    .gitignore  .ci/run  .ci/*.py  .ci/lint.txt  .github/workflows/publish.yml
    .pre-commit-hooks.yaml
    CHANGELOG.md  CITATION.cff  LICENSE  README.md  hatch_build.py  pyproject.toml  run.py
    _quarto.yml  theme.yml  requirements.txt  _notice.qmd  references.bib
    about.qmd  data.qmd  downloads.qmd  index.qmd  schedule.qmd  start.qmd  syllabus.qmd
    downloads/report-starter.qmd
    weeks/_metadata.yml  weeks/[0-9][0-9]-*.qmd
    plans/*.yml  assessments/*.yml
    topics/_metadata.yml  topics/*.qmd
    labs/*.qmd  slides/*.qmd  problems/*.qmd
    glossary/_metadata.yml  glossary/index.qmd
    glossary/[0-9][0-9]-*.yml  glossary/pairs/[0-9][0-9]-*.yml
    reference/_metadata.yml  reference/index.qmd  reference/sheet.qmd  reference/tables.qmd
    reference/published.json  reference/[0-9][0-9]-*.yml
    coursestats/**/*.py  coursestats/py.typed  coursestats/data/README.md
    algebra/*.py  figures_src/**/*.py  benchmarks/*.py
    coursetools/**/*.py  coursetools/programs/*.js  coursetools/programs/*.lua
    coursetools/filters/*.lua  coursetools/browser/*.js
    coursetools/styles/*.scss  coursetools/styles/*.css  coursetools/templates/*.typ
    coursetools/templates/404.html  coursetools/templates/preview.js
    coursetools/templates/quarto.yml  coursetools/templates/week.qmd
    coursetools/templates/deck.html  coursetools/templates/kit.qmd
    coursetools/browser/deck/*.js  coursetools/styles/deck/*.css
    coursetools/templates/README.md  coursetools/upgrade/format1/base.json.gz
    coursetools/locks/conda.txt  coursetools/locks/npm.json  coursetools/locks/python.txt
    tests/decks.js  tests/phone.js
    pytest.ini  tests/**/*.py  tests/data/**/*.csv  tests/data/**/*.json  tests/data/**/*.txt
    tool-tests/**/*.py  tool-tests/**/*.qmd  tool-tests/**/*.yml  tool-tests/**/*.bib
    tool-tests/small-course/_quarto.yml  tool-tests/small-course/CITATION.cff
""".split()  # noqa: SIM905 - reads as a list of files

# A data file (with the .toml that declares it) or a page of the manual belongs if this links to it.
LINKED = {"data.qmd": "coursestats/data/", "README.md": "docs/"}

_NAME = r"[a-z0-9][a-z0-9_-]*"
_WILDCARDS = {"**/": f"({_NAME}/)*", "*": f"(__init__|__main__|{_NAME})", ".": r"\."}


class StrayFile(Exception):
    pass


def unignored(root: Path, paths: list[str]) -> list[str]:
    """By the course's own ignore files, which are read whether or not git is installed."""
    folders = {"", *(f"{up}/" for path in paths for up in PurePosixPath(path).parents[:-1])}
    lists = [("", ".git/info/exclude"), *((f, f"{f}.gitignore") for f in sorted(folders))]
    ignored: dict[str, bool] = {}
    for folder, name in lists:  # a later list overrules an earlier one
        if (root / name).is_file():
            lines = (root / name).read_text("utf-8-sig", "replace").splitlines()
            rules = GitIgnoreSpec.from_lines(lines)
            for path in (path for path in paths if path.startswith(folder)):
                verdict = rules.check_file(path.removeprefix(folder)).include
                ignored |= {} if verdict is None else {path: verdict}
    return [path for path in paths if not ignored.get(path)]


def _matches(root: Path, part: str) -> list[str]:
    pattern = re.sub(r"\*\*/|\*|\.", lambda wildcard: _WILDCARDS[wildcard[0]], part)
    paths = (file.relative_to(root).as_posix() for file in root.glob(part))
    return [path for path in paths if re.fullmatch(pattern, path)]


def _linked(root: Path, page: str, folder: str) -> list[str]:
    text = (root / page).read_text("utf-8") if (root / page).is_file() else ""
    shown = re.sub(r"(?s)<!--.*?-->", "", text)
    return re.findall(rf"\]\(/?({folder}[\w.-]+)[)#]", shown)


def listed(root: Path) -> list[str]:
    """The project's files in this folder, whatever else lies there."""
    root = root.resolve()
    paths = {path for part in PARTS for path in _matches(root, part)}
    paths |= {path for page, folder in LINKED.items() for path in _linked(root, page, folder)}
    paths |= {path.removesuffix("csv") + "toml" for path in paths if path.endswith(".csv")}
    # A symbolic link may lead anywhere, so it is not followed.
    real = (p for p in paths if (root / p).is_file() and (root / p).resolve() == root / p)
    files = unignored(root, sorted(real))
    for week, count in Counter(p[: len("weeks/01")] for p in files if p[:6] == "weeks/").items():
        if count > 1:
            both = " and ".join(path for path in files if path.startswith(week))
            raise StrayFile(f"{both} have the same number; move the stray copy to _private/")
    return files


def in_wheel(root: Path) -> dict[str, str]:
    """Each name in the wheel, and the file that goes there."""
    paths = [path for path in listed(root) if not path.startswith(_NOT_IN_A_COPY)]
    names = {p: p if p.startswith("coursetools/") else TEMPLATE + p for p in paths}
    return {name: p for p, name in (names | {_COPYS_README: f"{TEMPLATE}README.md"}).items()}
