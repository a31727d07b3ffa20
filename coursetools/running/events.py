"""One audit hook for all that listen. Python calls each hook even for every id()."""

import sys
from collections.abc import Callable, Iterable
from typing import Any

_listeners: dict[str, list[Callable[[str, tuple[Any, ...]], None]]] = {}


def _heard(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _listeners:
        for listener in _listeners[event]:
            listener(event, arguments)


def listen(events: Iterable[str], listener: Callable[[str, tuple[Any, ...]], None]) -> None:
    """For the rest of this process, and after those that listen already."""
    if not _listeners:
        sys.addaudithook(_heard)
    for event in events:
        _listeners.setdefault(event, []).append(listener)
