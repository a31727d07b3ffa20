"""A course on disk: its settings, its pages and which of them are published."""

import contextlib
import glob
import re
from collections.abc import Iterable
from datetime import date
from functools import cached_property, partial
from pathlib import Path, PurePosixPath

from pathspec import GitIgnoreSpec

from coursetools.kits.source import as_kit
from coursetools.labs.source import as_lab
from coursetools.manifest import unignored
from coursetools.models import read_model
from coursetools.paths import (
    MIXED,
    PAGES,
    PRACTICE,
    PRIVATE,
    SETTINGS,
    THEME,
    could_be_page,
    is_lesson,
    is_topic,
    lesson_name,
    source_files,
    source_of,
    week_number,
)
from coursetools.reading import kinds
from coursetools.reading.page import Page, read_page, split, turned_off
from coursetools.reading.yamlfile import Node, read_yaml
from coursetools.settings import ADDRESS, Settings, Theme
from coursetools.source import CourseError, Fault, Faults, Source
from coursetools.store import Store, digest, file_digest
from coursetools.term.model import TERM_FILE, Term
from coursetools.term.names import Pages
from coursetools.term.reading import by_file_numbers, read_term
from coursetools.term.spelling import Unclear

_ASSESSMENT = re.compile(r"(?i)assessments/.*\.ya?ml")  # only `assess` may read one


class Project:
    def __init__(
        self,
        root: Path,
        store: Store | None = None,
        site_url: str = "",
        home: Path | None = None,
        today: date | None = None,
        unreleased: bool = False,
    ) -> None:
        """`home` is the course's own folder, if `root` is a copy of it. With `unreleased`, the
        term's dates hold nothing back."""
        if not (root / SETTINGS).is_file():
            raise CourseError(f"{root} has no {SETTINGS}; run this in a course's folder")
        if site_url and not re.match(ADDRESS, site_url):
            raise CourseError("--site-url must be a full address, starting with https://")
        self.root = root.resolve()
        self.home = home or self.root
        self.store = store or Store()
        self._site_url = site_url
        self._today, self.unreleased = today, unreleased
        self._pages: dict[str, Page] = {}
        self._yaml: dict[str, Node] = {}
        self._named_lessons: dict[str, str] = {}

    def copied_to(self, root: Path, store: Store) -> "Project":
        return Project(root, store, self.site_url, self.root, self._today, self.unreleased)

    def source(self, path: str) -> Source:
        return Source.read(self.root, path)

    def yaml(self, path: str) -> Node:
        if path not in self._yaml:
            source = self.source(path)
            self._yaml[path] = self.store.remember(digest(source), lambda: read_yaml(source.span()))
        return self._yaml[path]

    def digest(self, paths: Iterable[str]) -> str:
        return digest([(path, file_digest(self.root / path)) for path in paths])

    @cached_property
    def settings(self) -> Settings:
        return read_model(Settings, self.yaml(SETTINGS))

    @cached_property
    def theme(self) -> Theme:
        return read_model(Theme, self.yaml(THEME)) if THEME in self.files else Theme()

    @cached_property
    def page_names(self) -> Pages:
        lessons = {path: week_number(path) for path in self.all_pages if is_lesson(path)}
        unlisted = [p for p in self.files if could_be_page(p) and p not in self.all_pages]
        others = [path for path in self.all_pages if path not in lessons]
        return Pages(lessons, others, {path: self.why_private(path) for path in unlisted})

    @cached_property
    def term(self) -> Term:
        if TERM_FILE in self.files:
            return read_term(self.yaml(TERM_FILE), self.page_names)
        if misnamed := [p for p in self.files if re.fullmatch(r"(?i)term(\.ya?ml)+(\.txt)?", p)]:
            raise Faults([Fault(misnamed[0], 1, f"is not read; rename it {TERM_FILE}")])
        return by_file_numbers(self.page_names)

    @cached_property
    def today(self) -> date:
        """The day as on which to build: by default, the present one in the term's time zone."""
        return self._today or self.term.today()

    @property
    def title(self) -> str:
        return self.settings.website.title

    @property
    def site_url(self) -> str:
        return (self._site_url or self.settings.website.site_url).rstrip("/")

    @cached_property
    def weeks(self) -> int:
        """How many weeks the course runs, written or not."""
        return max([self.settings.course.weeks, *(week_number(p) or 0 for p in self.all_pages)])

    @cached_property
    def files(self) -> list[str]:
        return [path for path in source_files(self.root) if not _ASSESSMENT.fullmatch(path)]

    @cached_property
    def public_files(self) -> list[str]:
        """Those that could be published. What its owner keeps out of git is private."""
        return unignored(self.home, self.files)

    @cached_property
    def symbolic_links(self) -> list[str]:
        """Each may lead to a private file, so it is published only where it is named."""
        return [path for path in self.files if (self.home / path).is_symlink()]

    @cached_property
    def entry_files(self) -> list[str]:
        return [
            p
            for p in self.public_files
            if re.fullmatch(r"(glossary|reference)(/[^_/][^/]*)+\.ya?ml", p)
        ]

    def _of_its_kind(self, folder: str) -> list[str]:
        named = (path for path in self.files if re.fullmatch(rf"{folder}/[^/]+\.qmd", path))
        return [p for p in named if kinds.says((self.root / p).read_bytes(), kinds.FOLDERS[folder])]

    @cached_property
    def labs(self) -> list[str]:
        """Published or not."""
        return self._of_its_kind("labs")

    @cached_property
    def kits(self) -> list[str]:
        """Published or not."""
        return self._of_its_kind("slides")

    @cached_property
    def companions(self) -> list[str]:
        """The pages that are published with their lessons, though no setting lists them."""
        return [*self.labs, *self.kits]

    @cached_property
    def banks(self) -> list[str]:
        """The files of problems."""
        return list(filter(could_be_page, self._of_its_kind("problems")))

    @cached_property
    def private_banks(self) -> list[str]:
        """Those for assessments alone: in _private/problems/, or kept out of git."""
        files = sorted(self.root.glob(f"{PRIVATE}/problems/[!_.]*.qmd"))
        ignored = [path for path in self.banks if path not in self.public_files]
        return [*ignored, *(file.relative_to(self.root).as_posix() for file in files)]

    @cached_property
    def published_banks(self) -> list[str]:
        return [
            path
            for path in self.banks
            if path in self.public_files
            and self.lesson_of(path) in self.published
            and not split(self.source(path))[0].get("draft").is_true
        ]

    @cached_property
    def practice(self) -> dict[str, str]:
        """Each practice page's address: first MIXED's, then by lesson in the term's order."""
        have = set(map(self.lesson_of, self.published_banks))
        lessons = [lesson for lesson in self.lessons if lesson in have]
        return {page: self._practice_address(page) for page in [MIXED, *lessons] if lessons}

    @cached_property
    def absent_practice(self) -> list[str]:
        """The addresses of those that may come later. A link to one is plain text."""
        pages = [MIXED, *filter(None, map(self.lesson_of, self.banks))]
        return sorted({self._practice_address(p) for p in pages if p not in self.practice})

    def _practice_address(self, page: str) -> str:
        """An instructor's own page or file keeps its address."""
        address = f"{PRACTICE}{lesson_name(page)}.html"
        taken = address in self.files or source_of(address) in self.all_pages
        taken |= page != MIXED and lesson_name(page) == MIXED
        suffix = "-review.html" if page == MIXED else "-problems.html"
        return address.removesuffix(".html") + suffix if taken else address

    def lesson_named_by(self, bank: str) -> str:
        """Its `lesson:`, in any spelling that `assess` takes; or else its file's name."""
        if bank not in self._named_lessons:
            typed = split(self.source(bank))[0].get("lesson").text
            with contextlib.suppress(Unclear):
                typed = typed and self.page_names.lesson(typed)
            self._named_lessons[bank] = lesson_name(typed or bank)
        return self._named_lessons[bank]

    @cached_property
    def listed_pages(self) -> list[str]:
        """By patterns, read as Quarto reads them."""
        patterns = [*PAGES, *(f"/{glob.escape(path)}" for path in self.companions)]
        patterns = sorted([*patterns, *self.settings.project.render], key=lambda p: p[:1] == "!")
        listed = GitIgnoreSpec.from_lines(re.sub(r"^(!?)\./", r"\1/", p) for p in patterns)
        pages = (path for path in self.files if could_be_page(path) and path not in self.banks)
        return [path for path in pages if listed.match_file(path)]

    @cached_property
    def all_pages(self) -> list[str]:
        """Drafts too. A lab or a kit is left out if its lesson is."""
        pages = [path for path in self.listed_pages if path in self.public_files]
        left_out = {lesson_name(p) for p in self.files if is_lesson(p) and p not in pages}
        return [p for p in pages if not (p in self.companions and lesson_name(p) in left_out)]

    @cached_property
    def drafts(self) -> list[str]:
        own = [p for p in self.all_pages if split(self.source(p))[0].get("draft").is_true]
        return [
            p
            for p in self.all_pages
            if p in own or (p in self.companions and self.lesson_of(p) in own)
        ]

    @cached_property
    def held(self) -> list[str]:
        """The pages, other than drafts, whose day has not come."""
        return [
            path
            for path in self.all_pages
            if not (self.unreleased or path in self.drafts)
            and not self.term.released(self.lesson_of(path) or path, self.today)
        ]

    @cached_property
    def published(self) -> list[str]:
        return [path for path in self.all_pages if path not in (*self.drafts, *self.held)]

    @cached_property
    def solutions_due(self) -> dict[str, date]:
        """The published pages that lack their solutions as yet, and the day when those come."""
        return {
            path: self.term.solutions_date(dated) or self.today
            for path in ([] if self.unreleased else self.published)
            if not self.term.solutions_released(dated := self.lesson_of(path) or path, self.today)
        }

    @property
    def release_state(self) -> object:
        """All that the site owes to the day: what is held back, and which week it is."""
        weeks = [(week.first, week.last) for week in self.term.weeks]
        passed = [(a <= self.today, b < self.today) for a, b in weeks if a and b]
        return self.held, self.solutions_due, passed

    @cached_property
    def whole(self) -> "Project":
        """The course with nothing held back but its drafts."""
        if not (self.held or self.solutions_due):
            return self
        whole = Project(self.root, self.store, self._site_url, self.home, self.today, True)
        whole._pages, whole._yaml = self._pages, self._yaml
        return whole

    def lesson_of(self, path: str) -> str | None:
        """The lesson that a page is, or belongs to: a lab, say, goes wherever its lesson does."""
        folder, _, name = path.partition("/")
        if path in self.banks or path in self.private_banks:
            folder, name = "problems", f"{self.lesson_named_by(path)}.qmd"
        found = [f"weeks/{name}", f"topics/{name}"] if folder in kinds.FOLDERS else [path]
        return next((p for p in found if is_lesson(p) and p in self.all_pages), None)

    @property
    def week_pages(self) -> list[str]:
        """The published pages of weeks/, by their files' numbers."""
        numbered = [(week_number(path), path) for path in self.published]
        return [path for _, path in sorted(pair for pair in numbered if pair[0] is not None)]

    @property
    def lessons(self) -> list[str]:
        """The published lessons in the term's order, and then those that it leaves out."""
        placed = [path for path in self.term.order if path in self.published]
        return list(dict.fromkeys([*placed, *self.week_pages, *filter(is_topic, self.published)]))

    def shared_settings(self, page: str) -> list[Node]:
        """Those of a page's folders and of the course; the nearest first, as in Quarto."""
        folders = [str(folder / "_metadata.yml") for folder in PurePosixPath(page).parents]
        return [self.yaml(path) for path in [*folders, SETTINGS] if path in self.files]

    def page(self, path: str) -> Page:
        if path not in self._pages:
            shared = [] if path in self.labs else self.shared_settings(path)
            source, off = self.source(path), ["echo"] if path in self.kits else turned_off(shared)
            key, read = digest("page", source, off), partial(read_page, self.root, source, off)
            page = self.store.remember(key, read, self._is_current)
            page = as_kit(page) if path in self.kits else page
            if path in self.labs:
                key = digest("lab", key, page.sources)
                page = self.store.remember(key, partial(as_lab, page), self._is_current)
            self._pages[path] = page
        return self._pages[path]

    def _is_current(self, page: Page) -> bool:
        """Whether what it includes is unchanged. A fault may be that a file was missing."""
        return not any(isinstance(item, Fault) for item in page.items) and all(
            (self.root / s.path).is_file() and self.source(s.path) == s for s in page.sources
        )

    def why_private(self, path: str) -> str:
        """Why a file that exists is not for readers, and what to do; or nothing."""
        if path in self.banks:
            return f"{path} holds problems, which readers get under practice/"
        if path in self.public_files:
            if could_be_page(path) and path not in self.all_pages:
                lab = ", or if it is a lab, give it `lab: true`" * path.startswith("labs/")
                lab += ", or if it is a kit, give it `kit: true`" * path.startswith("slides/")
                lab += ", or give it `problems: true`" * path.startswith("problems/")
                return f"{path} is not published; add it to `project: render` in {SETTINGS}{lab}"
        elif path in self.files:
            return f"git ignores {path}, so it is private; to publish it, change .gitignore"
        elif (self.home / path).is_file() and not path.startswith(".."):
            return f"nothing is published from where {path} is; move it, or leave it out"
        return ""

    def named(self, names: Iterable[Path]) -> list[str]:
        """The pages or entry files that a user typed, from here or from the course's folder."""
        paths = [*self.all_pages, *self.entry_files, *self.banks, *self.private_banks]
        known = {self.root / path: path for path in paths}
        found = []
        for name in names:
            path = known.get(name.resolve()) or known.get((self.root / name).resolve())
            if path is None:
                why = self.why_private(name.as_posix()) or f"The pages: {', '.join(self.all_pages)}"
                raise CourseError(f"{name} is not a page. {why}")
            found.append(path)
        return found
