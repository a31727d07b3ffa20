"""Say what a long command is doing: in bars on a terminal, and elsewhere in a few plain lines."""

import sys
import threading
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeVar

T = TypeVar("T")
_PATIENCE = 0.5  # seconds; work that is done by then shows no bar
_MOST_NAMED = 6


@dataclass(eq=False)
class _Stage:
    what: str
    total: int | None
    done: list[int] = field(default_factory=list)  # any thread may add to a list
    began: float = field(default_factory=monotonic)


class _Display(threading.Thread):
    """Draws the stages until it is told to stop, and then leaves no trace."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.stopped = threading.Event()

    def run(self) -> None:
        if self.stopped.wait(_PATIENCE):
            return
        from rich.console import Console
        from rich.live import Live

        console, shared = Console(stderr=True, soft_wrap=True), sys.stdout.isatty()
        live = Live(console=console, auto_refresh=False, transient=True, redirect_stdout=shared)
        with live:
            console.show_cursor()  # a command that is killed could not bring it back
            while not self.stopped.is_set():
                live.update(_bars(), refresh=True)
                self.stopped.wait(0.25)


_stages: list[_Stage] = []
_displays: list[_Display] = []  # one, while there are stages
_changing = threading.Lock()


def _bars() -> Any:
    from rich.progress_bar import ProgressBar
    from rich.table import Table

    table = Table.grid(padding=(0, 2))
    for each in list(_stages):
        done, clock = sum(each.done), divmod(int(monotonic() - each.began), 60)
        state = f"{done} of {each.total}" if each.total else "{}:{:02}".format(*clock)
        table.add_row(each.what, ProgressBar(each.total, done, width=24), state)
    return table


@contextmanager
def stage(what: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """A bar for as long as this lasts. Call what it gives with each amount that gets done.
    With no total, it shows the time taken. Stages may overlap, in any threads."""
    new = _Stage(what, total)
    if total == 0 or not sys.stderr.isatty():
        yield new.done.append
        return
    with _changing:
        _stages.append(new)
        if not _displays:
            _displays.append(_Display())
            _displays[0].start()
    try:
        yield new.done.append
    finally:
        with _changing:
            _stages.remove(new)
            if not _stages:
                (display := _displays.pop()).stopped.set()
                display.join()


def counted(what: str, results: Iterable[T], total: int) -> list[T]:
    """Wait for each result, under a bar."""
    with stage(what, total) as advance:
        found = []
        for result in results:
            found.append(result)
            advance(1)
        return found


def log(what: str, names: Collection[str] = ()) -> None:
    """A line in place of a bar, where there is no terminal. It names what is few."""
    if not sys.stderr.isatty():
        many = f" ({len(names)})" if len(names) > _MOST_NAMED else ""
        print(what + (many or ": " * bool(names) + ", ".join(names)), file=sys.stderr, flush=True)
