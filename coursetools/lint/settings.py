"""Settings that would make Quarto publish stale results or load from other hosts."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from coursetools.lint.leaks import comment_faults, copy_faults, draft_faults
from coursetools.project import Project, has_pdf
from coursetools.reading.yamlfile import Node
from coursetools.source import Fault

_MUST_BE_OFF = {
    "freeze": "publishes old results after a module or an include changes",
    "cache": "publishes old results after a module or an include changes",
    "daemon": "keeps modules and their generators alive from one render to the next",
    "error": "prints a traceback, with local paths, on the page",
    "drafts": "still publishes the handout; put `draft: true` in the page itself",
    "profile": "would publish what is meant for that profile's readers",
    "google-analytics": "makes readers' browsers call another host",
}
_OUR_JOB = {
    "html-math-method": ("plain", "the course draws maths itself, with KaTeX at build time"),
    "strip-comments": ("true", "comments would reach the site"),
    "draft-mode": ("gone", "drafts would be published"),
    "enabled": ("true", "the page's code must run"),
}
_COURSE_FIELDS = ("instructor", "institution", "term", "lms", "weeks", "time-limit")
_PAPERS = ("us-letter", "a4")


def option_faults(options: Node, is_page: bool = False) -> Iterator[Fault]:
    """For the project's settings, a folder's, a page's and a chunk's alike."""
    yield from draft_faults(options, is_page)
    yield from comment_faults(options)
    for key, value in options.walk():
        place = value.key or value.place
        if key in _MUST_BE_OFF and not value.is_false:
            yield place.fault(f"`{key}` {_MUST_BE_OFF[key]}; remove it")
        elif key in _OUR_JOB and value.text.lower() != _OUR_JOB[key][0]:
            yield place.fault(f"{_OUR_JOB[key][1]}; set `{key}: {_OUR_JOB[key][0]}` or remove it")
        elif key == "papersize" and value.text not in _PAPERS:
            yield place.fault(f"`papersize` must be {' or '.join(_PAPERS)}")
        elif key.startswith("date") and value.text in ("today", "now", "last-modified"):
            yield place.fault("a page keeps the date of its first build; type the date itself")
        for name in (node.text for node in [value, *value.items]):
            if len(name) < 250 and Path(name).is_absolute() and Path(name).is_file():
                yield place.fault(f"a build would not see {name} change; copy it into the course")


def page_option_faults(meta: Node, project: Project) -> Iterator[Fault]:
    yield from option_faults(meta, is_page=True)
    for key, value in meta.fields.items():
        if key in ("format", "theme", "from", "filters", "output-file", "engine", "jupyter"):
            yield (value.key or value.place).fault(
                f"`{key}` on a page overrides the course's own and breaks its handout, style or "
                "address; remove it, and set what you need in _quarto.yml"
            )
    if meta.place.source.path == "404.qmd" and not project.site_url:
        yield meta.place.fault(
            "under a subpath this page would lose its styles; set `site-url` in _quarto.yml, or "
            "delete it to get the course's own 404 page"
        )


def settings_faults(project: Project) -> Iterator[Fault]:
    settings = project.settings
    folders = [project.yaml(path) for path in project.files if path.endswith("_metadata.yml")]
    for options in (settings, *folders):
        yield from option_faults(options)
    for path in project.entry_files:
        yield from comment_faults(project.yaml(path))
    yield from copy_faults(project)
    if not settings.get("project", "render").items:
        yield settings.get("project").place.fault("list the pages under `project: render`")
    for path in filter(has_pdf, project.published):
        if (needed := f"{path.partition('/')[0]}/_metadata.yml") not in project.files:
            yield Fault(path, 1, f"its PDF is set up by {needed}, which is missing; restore it")
    title = settings.get("website", "title")
    if markup := re.search(r"(?<!\\)[@*_$<\[`~^]", title.text):
        yield title.place.fault(
            f"Quarto reads {markup[0]} in the title as markup; write \\{markup[0]}"
        )
    if not title.text:
        yield settings.get("website").place.fault("set the course's `title` under `website`")
    for name in ("weeks", "time-limit"):
        number = settings.get("course", name)
        if (number.text or name == "weeks") and not project.whole_number(name):
            yield number.place.fault(f"set `course: {name}:` to a whole number")
    for key, value in settings.get("course").fields.items():
        if key not in _COURSE_FIELDS:
            yield (value.key or value.place).fault(
                f"unknown setting `{key}`; the settings are {', '.join(_COURSE_FIELDS)}"
            )
    url = urlsplit(project.site_url)
    if project.site_url and (url.scheme not in ("http", "https") or not url.netloc):
        yield settings.get("website", "site-url").place.fault(
            "`site-url` must be the site's full address, starting with https://"
        )
