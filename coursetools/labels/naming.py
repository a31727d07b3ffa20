"""What a term calls each lesson, and so what each phrase becomes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from urllib.parse import unquote

from coursetools.labels import phrases
from coursetools.labels.phrases import Phrase, Text
from coursetools.paths import is_lesson, source_of, week_number
from coursetools.project import Project
from coursetools.reading.page import resolve, split
from coursetools.source import one_line

Edit = tuple[int, int, str]  # from, to, and the Markdown to put there

_POSSESSIVE = re.compile(r"['’]s\b")
_DETERMINER = re.compile(r"\b(the|a|our|your|its)\s+$", re.IGNORECASE)
_MATERIAL = re.compile(r"\s+(lab|lesson|handout|notebook|slides|problems|quiz)\b")
_SENTENCE_START = re.compile(r"(^|[.?!:][\"'”’)]*\s)[\s(\"'“‘]*$")
# "Last week" is an adverb too. In its place "week 3" needs an "in", except next to these.
_TAKES_A_NOUN = re.compile(
    r"\b(in|of|from|until|till|since|to|for|by|with|than|like|before|after|see|also)\s+$", re.I
)
_CLAUSE_START = re.compile(r"(^|[.?!:;,(]|\b(and|but|as|so|which|that))\s*$", re.IGNORECASE)
_SUBJECT = re.compile(r"\s*[^\w\s]|\s+(we|you|I|it|they|he|she|there|the|an?|our|your|each)\b")


@dataclass(frozen=True)
class Lesson:
    path: str
    number: int | None  # of its file
    week: int | None  # in the term
    name: str  # its title without the week, in Markdown. A draft has none.

    @property
    def title(self) -> str:
        return f"Week {self.week}: {self.name}" if self.week else self.name


@dataclass(frozen=True)
class Labels:
    """As they are on one page."""

    lessons: tuple[Lesson, ...]  # in the term's order, and then those that it leaves out
    owners: Mapping[str, str]  # the lesson that each page belongs to
    page: str = ""  # none, for the entries of the glossary and the reference
    week: int | None = None  # the page's own

    @classmethod
    def of(cls, project: Project) -> "Labels":
        def lesson(path: str) -> Lesson:
            title = one_line(split(project.source(path))[0].get("title").text)
            name = "" if path in project.drafts else re.sub(r"^Week \d+:\s*", "", title)
            return Lesson(path, week_number(path), project.term.week_of(path), name)

        paths = dict.fromkeys([*project.term.order, *filter(is_lesson, project.all_pages)])
        owners = {path: owner for path in project.all_pages if (owner := project.lesson_of(path))}
        return cls(tuple(map(lesson, paths)), owners)

    def on(self, page: str, project: Project) -> "Labels":
        return replace(self, page=page, week=project.term.week_of(self.owners.get(page, page)))

    @property
    def here(self) -> Lesson | None:
        return self.lesson(self.page)

    def lesson(self, page: str) -> Lesson | None:
        return next((each for each in self.lessons if each.path == self.owners.get(page)), None)

    def by_number(self, number: int) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.number == number), None)

    def linked(self, link: str) -> Lesson | None:
        path = unquote(re.split("[#?]", link)[0])
        return self.lesson(source_of(resolve(self.page, path))) if path else None

    def mentioned(self, text: Text) -> set[Lesson]:
        """The lessons that it names or links to."""
        named = [lesson for _, lessons in self._phrases(text) for lesson in lessons]
        return {lesson for lesson in [*named, *map(self.linked, set(text.links))] if lesson}

    def changes(self, text: Text) -> dict[int, str]:
        """The Markdown that takes the place of each letter that goes."""
        found = list(self._phrases(text))
        singles = {lessons[0] for _, lessons in found if len(lessons) == 1}
        # Two lessons of one week can be told apart only by their titles.
        alike = {a for a in singles for b in singles if a != b and a.week == b.week}
        edits = list(self._relative(text))
        for phrase, lessons in found:
            if len(lessons) == 1:
                edits += self._one(text, phrase, lessons[0], lessons[0] in alike)
            else:
                edits += self._several(text, phrase, lessons)
        return {
            index: new if index == start else ""
            for start, end, new in edits
            if new != text.letters[start:end]
            for index in range(start, end)
        }

    def _phrases(self, text: Text) -> Iterator[tuple[Phrase, list[Lesson]]]:
        """A page that is no lesson's, such as a syllabus, means the calendar's weeks, unless it
        links to the lesson of that number."""
        for phrase in phrases.numbered(text):
            links = [self.linked(text.links[number.start]) for number in phrase.numbers]
            values: list[int] = []
            for number in phrase.numbers:
                between = range(values[-1] + 1, number.value) if number.ends_range else ()
                values += [*filter(self.by_number, between), number.value]
            if self.here or not self.page or any(to and to.number in values for to in links):
                yield phrase, [self.by_number(n) or Lesson("", n, n, "") for n in values]

    def _has_number(self, lesson: Lesson) -> bool:
        """In week 2, another lesson of week 2 is not called so."""
        shares = self.here not in (None, lesson) and lesson.week == self.week and lesson.name
        return bool(lesson.week) and not shares

    def _one(self, text: Text, phrase: Phrase, lesson: Lesson, alike: bool) -> Iterator[Edit]:
        letters, start, end = text.letters, phrase.start, phrase.end
        link, colon = text.links[start], re.match(r":\s+(?=\S)", letters[end:])
        heads_title = link and colon and text.links[end + colon.end()] == link
        if lesson.week and (heads_title or (self._has_number(lesson) and not alike)):
            if lesson.week != lesson.number:
                yield phrase.numbers[0].start, end, str(lesson.week)
        elif heads_title and colon:
            yield start, end + colon.end(), ""
        elif letters.strip() == letters[start:end] and lesson.name:  # a heading or a table's cell
            yield start, end, lesson.name
        else:
            yield start, end, _cased(_by_title(lesson, letters[:start], letters[end:]), text, start)

    def _several(self, text: Text, phrase: Phrase, lessons: list[Lesson]) -> Iterator[Edit]:
        start, end, numbers = phrase.start, phrase.end, phrase.numbers
        by_number = list(filter(self._has_number, lessons))
        if len(by_number) == len(lessons) and all(x.week == x.number for x in lessons):
            return
        weeks = sorted({lesson.week for lesson in by_number if lesson.week})
        if len(weeks) == 1 and len(by_number) == len(lessons):  # a plural verb may follow
            by_number, weeks = [], []
        if len({text.links[n.start] for n in numbers}) > 1 and len(numbers) == len(lessons):
            is_range = any(number.ends_range for number in numbers)
            if not is_range:  # each keeps its own link
                yield from _each(text, phrase, lessons, len(weeks) == len(lessons), by_number)
                return
        joint = "or" if re.search(r"(?i)\bor\b", text.letters[start:end]) else "and"
        word = phrase.word[:4] + ("S" if phrase.word.isupper() else "s") * (len(weeks) > 1)
        titled = [lesson for lesson in lessons if lesson not in by_number]
        names = [f"“{lesson.name}”" for lesson in titled if lesson.name]
        parts = [f"{word} {_listed(_runs(weeks), joint)}"] if weeks else []
        parts += [f"the lesson{'s' * (len(names) > 1)} {_listed(names, joint)}"] if names else []
        if drafts := len(titled) - len(names):
            parts.append("another lesson" if drafts == 1 else "other lessons")
        yield start, end, _cased(_listed(parts, joint), text, start)

    def _relative(self, text: Text) -> Iterator[Edit]:
        for match, step in phrases.relative(text):
            (start, end), lesson = match.span(), self.linked(text.links[match.start()])
            if not lesson or (step == 0 and lesson == self.here):
                continue
            if not (self.here or self.week) or (self.week and lesson.week == self.week + step):
                continue
            before, after = text.letters[:start], text.letters[end:]
            name = _by_title(lesson, before, after)
            name = f"week {lesson.week}" if self._has_number(lesson) else name
            is_noun = (
                _POSSESSIVE.match(after)
                or _TAKES_A_NOUN.search(before)
                or (_CLAUSE_START.search(before) and not _SUBJECT.match(after))
            )
            yield start, end, _cased(name if is_noun else f"in {name}", text, start)


def _each(
    text: Text, phrase: Phrase, lessons: list[Lesson], distinct: bool, by_number: list[Lesson]
) -> Iterator[Edit]:
    if not distinct:
        yield phrase.start, phrase.numbers[0].start, ""
    for number, lesson in zip(phrase.numbers, lessons, strict=True):
        name = f"week {lesson.week}" if lesson in by_number else _by_title(lesson)
        name = _cased(name, text, phrase.start) if number is phrase.numbers[0] else name
        yield number.start, number.end, str(lesson.week) if distinct else name


def _by_title(lesson: Lesson, before: str = "", after: str = "") -> str:
    name = re.sub(r"^(?:The|An?) (.)", lambda first: first[1].upper(), lesson.name)
    if _DETERMINER.search(before):  # the week 5 example
        owner = " lesson" if _POSSESSIVE.match(after) else ""
        return f"“{name}”{owner}" if name else "other lesson’s"
    if not name:
        return "another lesson"
    if _MATERIAL.match(after):
        return f"the “{name}”"
    return f"the “{name}” lesson" if _POSSESSIVE.match(after) else f"the lesson “{lesson.name}”"


def _cased(words: str, text: Text, start: int) -> str:
    opens = text.letters[start].isupper() and _SENTENCE_START.search(text.letters[:start])
    return words[0].upper() + words[1:] if opens else words


def _runs(weeks: list[int]) -> list[str]:
    runs = [[w for _, w in run] for _, run in groupby(enumerate(weeks), lambda at: at[1] - at[0])]
    return [
        part
        for run in runs
        for part in ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run))
    ]


def _listed(parts: Sequence[str], joint: str) -> str:
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}" if len(parts) > 1 else parts[0]
