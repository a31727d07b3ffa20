"""Find the page that term.yml names."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from coursetools.term.spelling import Ambiguous, Unclear, folded, nearest

# They describe the term or serve all of it, so no week can hold them back.
_ALWAYS_OUT = re.compile(r"(index|schedule|syllabus|downloads)\.qmd|(glossary|reference)/.*")


@dataclass(frozen=True)
class Pages:
    lessons: Mapping[str, int | None]  # with its file's number, if it is in weeks/
    others: Sequence[str]
    unlisted: Mapping[str, str]  # each other .qmd file, and why it is not a page

    def _spellings(self, path: str) -> set[str]:
        stem = folded(PurePosixPath(path).stem)
        found = {folded(path.removesuffix(".qmd")), stem}
        if (number := self.lessons.get(path)) is not None:
            found |= {str(number), stem.partition("-")[2], f"{number}-{stem.partition('-')[2]}"}
        return found

    def find(self, text: str) -> str:
        name = folded(text).replace("\\", "/").removeprefix("./").removeprefix("/")
        name = re.sub(r"\.(qmd|html)$", "", name)
        names = {name, re.sub(r"^(week-?)?0*(?=\d)", "", name)}
        for paths in (self.lessons, self.others, self.unlisted):
            found = [path for path in paths if names & self._spellings(path)]
            exact = [path for path in found if folded(path.removesuffix(".qmd")) == name]
            found = exact or found
            if len(found) > 1:
                raise Ambiguous(f"`{text}` is ambiguous; write {' or '.join(found)}")
            if found and found[0] in self.unlisted:
                raise Unclear(self.unlisted[found[0]])
            if found and _ALWAYS_OUT.fullmatch(found[0]):
                raise Unclear(f"{found[0]} serves the whole term, so it cannot be in one week")
            if found:
                return found[0]
        raise Unclear(f"no lesson or page is called `{text}`{self._hint(text, name)}")

    def lesson(self, text: str) -> str:
        """For where no other page will do, and there is no week of a term to advise on."""
        try:
            return replace(self, others=()).find(text)
        except Unclear as error:
            raise type(error)(re.sub(r"; for an? (exam|week).*| or page", "", str(error))) from None

    def _hint(self, text: str, name: str) -> str:
        stems = [PurePosixPath(path).stem for path in self.lessons]
        if re.search(r"\b(break|holiday|recess|vacation|reading)\b", name):
            return f"; for a week with no class, write `break: {text}`"
        if re.search(r"\b(exam|midterm|final|quiz)\b", name):
            return f"; for an exam, write `exam: {text}`"
        holding = [stem for stem in stems if f"-{name}" in f"-{folded(stem)}"]
        if len(holding) == 1:
            return f"; did you mean `{holding[0]}`?"
        own = [path.removesuffix(".qmd") for path in self.others if not _ALWAYS_OUT.fullmatch(path)]
        return nearest(name, [*stems, *own]) or f"; the lessons are {', '.join(stems)}"
