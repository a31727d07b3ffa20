"""Settings that would make Quarto publish stale results or load from other hosts."""

import difflib
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from coursetools.addresses import aliases
from coursetools.lint.leaks import comment_faults, copy_faults, draft_faults
from coursetools.outputs.handout import Handouts
from coursetools.paths import SETTINGS, output, source_of
from coursetools.project import Project
from coursetools.reading.page import resolve
from coursetools.reading.yamlfile import Node
from coursetools.render.quarto import OUR_SETTINGS
from coursetools.settings import Details
from coursetools.source import Fault

_MUST_BE_OFF = {
    "freeze": "publishes old results after a module or an include changes",
    "cache": "publishes old results after a module or an include changes",
    "daemon": "keeps modules and their generators alive from one render to the next",
    "error": "prints a traceback, with local paths, on the page",
    "drafts": "still publishes the handout; put `draft: true` in the page itself",
    "from": "would have captions read in another dialect than their page",
    "profile": "would publish what is meant for that profile's readers",
    "listing": "would be empty, as each page is built alone (list the links, or use {{< weeks >}})",
    "google-analytics": "makes readers' browsers call another host",
}
_OUR_JOB = {
    "html-math-method": ("plain", "the course draws maths itself, with KaTeX at build time"),
    "strip-comments": ("true", "comments would reach the site"),
    "draft-mode": ("gone", "drafts would be published"),
    "enabled": ("true", "the page's code must run"),
}
_HEADERS = ("header-includes", "include-in-header", "include-before-body", "include-after-body")
_FILES = ("bibliography", "csl", "css", *_HEADERS[1:])
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    rf"\d{{4}}-\d\d?-\d\d?([T ].*)?|\d\d?[-/ ]\d\d?[-/ ]\d\d(\d\d)?|today|now|last-modified"
    rf"|(\w+,? )?({_MONTH} \d\d?,?|\d\d? {_MONTH},?) \d{{4}}",
    re.IGNORECASE,
)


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
        elif key.startswith("date") and value.text in ("today", "now", "last-modified"):
            yield place.fault("a page keeps the date of its first build; type the date itself")
        for name in (node.text for node in [value, *value.items]):
            if len(name) < 250 and Path(name).is_absolute() and Path(name).is_file():
                yield place.fault(f"a build would not see {name} change; copy it into the course")


def page_option_faults(meta: Node, project: Project) -> Iterator[Fault]:
    yield from option_faults(meta, is_page=True)
    for key, value in meta.fields.items():
        if key in ("format", "theme", "filters", "output-file", "engine", "jupyter"):
            yield (value.key or value.place).fault(
                f"`{key}` on a page overrides the course's own and breaks its handout, style or "
                "address; remove it, and set what you need in _quarto.yml"
            )
        for node in [value, *value.items] if key in _FILES else ():
            target = resolve(meta.place.source.path, node.text)
            elsewhere = "//" in node.text or (
                Path(node.text).is_absolute() and Path(node.text).is_file()
            )
            if node.text and not elsewhere and target not in project.files:
                yield node.place.fault(f"there is no file {target} in the course; mend this name")
        if key in _HEADERS and re.search(
            r"\\(usepackage|\w*command|Declare|def)", value.place.text
        ):
            yield (value.key or value.place).fault(
                "the handout is not set by LaTeX, and the web page would print this; move any "
                "macros below the front matter, and delete the rest"
            )
    if (
        (date := meta.get("date")).text
        and "date-format" not in meta.fields
        and not _DATE.fullmatch(date.text)
    ):
        yield date.place.fault(
            "Quarto would make up a day from this; write it as 2027-04-19, or put it in `subtitle`"
        )
    if meta.place.source.path == "404.qmd" and not project.site_url:
        yield meta.place.fault(
            "under a subpath this page would lose its styles; set `site-url` in _quarto.yml, or "
            "delete it to get the course's own 404 page"
        )


def misspelled(course: Node) -> Iterator[Fault]:
    ours = [str(field.alias) for field in Details.model_fields.values()]
    for key, value in course.fields.items():
        word = key.lower().replace("_", "-")
        near = difflib.get_close_matches(word, ours, cutoff=0.8)
        near += [name for name in ours if sorted(name) == sorted(word)]
        if near and key not in ours:
            yield (value.key or value.place).fault(
                f"unknown setting `{key}`; did you mean `{near[0]}`? If it is one of your own, "
                "give it a name less like that"
            )


def _alias_faults(project: Project) -> Iterator[Fault]:
    taken = {"404.html", *map(output, project.published), *project.public_files}
    for old, _, node in aliases(project):
        if old.startswith(".") or ":" in old or not old.endswith((".html", ".htm")):
            yield node.place.fault("an alias is an old page of this site, such as /old-name.html")
        elif old in taken:
            yield node.place.fault(f"the site already has {old}; remove this alias")
        taken.add(old)


def settings_faults(project: Project) -> Iterator[Fault]:
    settings = project.yaml(SETTINGS)
    folders = [project.yaml(path) for path in project.files if path.endswith("_metadata.yml")]
    own = {k: v for k, v in settings.fields.items() if k != "course"}  # Quarto reads none of those
    for options in (replace(settings, fields=own), *folders):
        yield from option_faults(options)
    yield from comment_faults(settings.get("course"))
    yield from _alias_faults(project)
    for path in project.entry_files:
        yield from comment_faults(project.yaml(path))
    yield from copy_faults(project)
    for path in Handouts().addresses(project):
        if (needed := f"{path.partition('/')[0]}/_metadata.yml") not in project.files:
            yield Fault(source_of(path), 1, f"its PDF is set up by {needed}; restore that file")
    if OUR_SETTINGS not in (node.text for node in settings.get("metadata-files").items):
        yield settings.place.fault(f"restore the line `metadata-files: [{OUR_SETTINGS}]`")
