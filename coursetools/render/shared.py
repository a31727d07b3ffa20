"""The course's files that Quarto is given besides the pages."""

import re

from coursetools.paths import LEDGER
from coursetools.project import Project
from coursetools.render.files import Files
from coursetools.render.names import named, names_in
from coursetools.store import digest
from coursetools.term.model import TERM_FILE

_UNREAD = (".qmd", ".py", ".md", ".csv", ".toml", ".whl")
# Quarto reads these only where they are named. What starts with _ it may find for itself.
_LOOSE = re.compile(
    r"(?i)(?!_|.*/_)(plans/.*\.yml|downloads/.*|.*\.(png|jpe?g|gif|webp|avif|svg|pdf|mp[34]"
    r"|webm|zip|docx?|pptx?|xlsx?|ods|tsv|json|parquet|sav|dta|rds|rdata|ipynb|cff))"
)


class Shared:
    """`files` go to every render: settings, filters, the theme and whatever those name. Each of
    the `loose` ones, such as a photograph, goes only with a page that names it."""

    def __init__(self, project: Project, format: str, ours: Files) -> None:
        theirs = {
            path: (project.root / path).read_bytes()
            for path in project.files
            if not path.endswith(_UNREAD) and path not in (LEDGER, TERM_FILE, *project.entry_files)
        }
        has_filter = any(path.endswith(".lua") for path in theirs)  # which may read any file
        self.loose = {p: theirs[p] for p in theirs if _LOOSE.fullmatch(p) and not has_filter}
        files = ours | {path: theirs[path] for path in theirs if path not in self.loose}
        self.names = _names(files)
        files |= self.named(self.names)
        self.key = digest(format, list(files), *files.values())
        # Quarto files its notes on a theme by its content, so those of other settings do no harm.
        sheets = [text for path, text in files.items() if path.endswith(".scss")]
        self.notes_key = digest("theme notes", format, *sheets)
        self.files = files | (project.store.get(self.notes_key) or {})

    def named(self, names: str) -> Files:
        """With the pictures that a drawing among them names in turn."""
        found: Files = {}
        while new := [path for path in named(self.loose, names) if path not in found]:
            found |= {path: self.loose[path] for path in new}
            names = _names({path: found[path] for path in new if path.lower().endswith(".svg")})
        return found


def _names(files: Files) -> str:
    return names_in(
        b" ".join(text for text in files.values() if b"\0" not in text).decode("latin1")
    )
