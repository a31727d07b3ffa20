"""Fit each checked page to the term, before any output is made from it."""

import json
import re
from dataclasses import dataclass, replace
from functools import cached_property

from coursetools.labels import blocks as tree
from coursetools.labels.naming import Labels, Lesson
from coursetools.labels.phrases import AS_TYPED
from coursetools.labels.strings import relabelled, with_values
from coursetools.lint.order import needs
from coursetools.paths import is_lesson, is_topic
from coursetools.project import Project
from coursetools.reading.items import Chunk
from coursetools.reading.markdown import SHOWN_OPTIONS
from coursetools.reading.page import SHOWN_FIELDS
from coursetools.reading.tree import Element
from coursetools.reading.yamlfile import read_yaml
from coursetools.render.document import Document, Json
from coursetools.render.solutions import withhold
from coursetools.source import Source
from coursetools.term.model import NEVER
from coursetools.term.spelling import written


@dataclass(frozen=True)
class _Fit:
    """What is done to one page's tree. Its repr is in the key of each output."""

    labels: Labels | None
    builds_on: list[Lesson]
    notice: str  # in the place of each solution
    linked: list[str]  # the page's ids that something may link to

    def __call__(self, blocks: list[Element]) -> list[Element]:
        blocks = json.loads(json.dumps(blocks))  # the document keeps its own
        if self.notice:
            blocks = withhold(blocks, self.notice, self.linked)
        if self.labels:
            blocks = tree.look_ahead(blocks, self.labels)
        return [tree.builds_on(self.builds_on), *blocks] if self.builds_on else blocks


class Fitting:
    """With no term.yml, it only says what each topic builds on."""

    def __init__(self, project: Project) -> None:
        self.project, self.labels = project, Labels.of(project)

    def text(self, markdown: str, page: str = "") -> str:
        """As readers get it on a page; by default, in an entry."""
        if not self.project.term.is_set:
            return markdown
        return relabelled(markdown, self.labels.on(page, self.project))

    def field(self, page: str, key: str, markdown: str) -> str:
        """A value of a page's front matter."""
        if not (self.project.term.is_set and is_lesson(page) and key == "title"):
            return self.text(markdown, page)
        lesson = self.labels.lesson(page)
        return replace(lesson, name=self.text(lesson.name, page)).title if lesson else markdown

    def meta(self, page: str, key: str) -> str:
        return self.field(page, key, self.project.page(page).meta.get(key).text)

    def document(self, document: Document) -> Document:
        project, path = self.project, document.path
        if not (project.term.is_set or is_topic(path)):
            return document
        needed = [self.labels.lesson(p) for p in (needs(project, path) if is_lesson(path) else ())]
        day = project.solutions_due.get(path)
        notice = f"Solutions come out on {written(day)}." if day else ""
        fit = _Fit(
            self.labels.on(path, project) if project.term.is_set else None,
            [lesson for lesson in self.labels.lessons if lesson in needed and lesson.name],
            "Solutions are not published." if day == NEVER else notice,
            sorted(self._linked(path)) if day else [],
        )
        page = project.page(path)
        shown = {key: page.meta.get(key) for key in SHOWN_FIELDS}
        head = Source(path, document.front_matter)
        kept = [inside for item, inside in page.within(AS_TYPED) if isinstance(item, Chunk)]
        return replace(
            document,
            front_matter=with_values(head, shown, lambda key, text: self.field(path, key, text)),
            cells=[
                c if k else self._cell(c, path) for c, k in zip(document.cells, kept, strict=True)
            ],
            fit=fit,
        )

    def _cell(self, cell: Json, path: str) -> Json:
        """Quarto reads the captions from the chunk's own lines."""
        lines = re.match(r"(#[ ]?\|.*(\n|$))*", cell["source"])
        if not lines or "week" not in lines[0].lower():
            return cell
        blanked = re.sub(r"(?m)^#[ ]?\|", lambda mark: " " * len(mark[0]), lines[0])
        options = read_yaml(Source(path, blanked).span())
        shown = {key: options.get(key) for key in (*SHOWN_OPTIONS, "fig-alt")}
        typed = Source(path, cell["source"])
        return cell | {"source": with_values(typed, shown, lambda _, text: self.text(text, path))}

    def _linked(self, path: str) -> set[str]:
        own = "".join(source.text for source in self.project.page(path).sources)
        return {name for name in self._fragments if name in own}

    @cached_property
    def _fragments(self) -> set[str]:
        project = self.project
        sources = [source for path in project.published for source in project.page(path).sources]
        sources += map(project.source, project.entry_files)
        link = re.compile(r"""(?:\]\(|\]: |href=["'])[^\s#)]*#([\w.:-]+)""")
        return {name for source in sources for name in link.findall(source.text)}
