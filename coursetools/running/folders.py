"""Where a page's code finds a file: beside the page, as in Quarto, or from the course's folder."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from coursetools.running.events import listen

_LOOKS = ("open", "os.listdir", "os.scandir", "sqlite3.connect")
_exists = os.path.exists


class Folders:
    """One for each process. Just before a relative path is used, this moves to the folder from
    which it leads somewhere, so that every library finds the file."""

    root: ClassVar[Path | None] = None

    def __init__(self, root: Path, home: Path) -> None:
        Folders.root, self._both = root, (str(home), str(root))
        os.chdir(home)
        if home != root:
            sys.path.insert(1, str(home))
            listen(_LOOKS, lambda _, arguments: self.settle(arguments[0]))
            for name in ("exists", "isdir", "isfile", "abspath", "realpath"):  # none is reported
                setattr(os.path, name, self._settling(getattr(os.path, name)))
            for name in ("exists", "is_dir", "is_file"):
                setattr(Path, name, self._settling(getattr(Path, name)))

    def _settling(self, test: Callable[..., Any]) -> Callable[..., Any]:
        def settled(path: Any, **options: bool) -> Any:
            self.settle(path)
            return test(path, **options)

        return settled

    def settle(self, path: Any) -> None:
        """A new file goes where its folder is. Code that has chosen a folder is left there."""
        typed = "." if path is None or isinstance(path, int) else os.fsdecode(path)
        if not os.path.isabs(typed) and str(Path.cwd()) in self._both:  # noqa: PTH117
            name = Path(typed)
            found = (f for n in (name, name.parent) for f in self._both if _exists(Path(f, n)))
            os.chdir(next(found, self._both[0]))
