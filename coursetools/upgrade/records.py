"""Files that merge as data, and not line by line."""

import json
import re
from collections.abc import Callable

from pydantic import TypeAdapter, ValidationError

from coursetools.paths import LEDGER
from coursetools.source import Fault, Faults
from coursetools.upgrade.merge import merge

_Ledger = TypeAdapter(dict[str, dict[str, list[str]]])
_EDITION = ("version", "date-released")


def merge_ledger(base: str, yours: str, other: str, exists: Callable[[str, str], bool]) -> str:
    """Every id and TeX of yours stays. A new id joins them if its entry `exists` in that folder."""
    try:
        merged = _Ledger.validate_json(yours)
    except ValidationError as error:
        problem = error.errors()[0]["msg"]
        line = int(found[1]) if (found := re.search(r"line (\d+)", problem)) else 1
        raise Faults([Fault(LEDGER, line, f"{problem}; restore this file first")]) from None
    was = _Ledger.validate_json(base or "{}")
    for folder, entries in _Ledger.validate_json(other).items():
        for name, history in entries.items():
            if name in merged.get(folder, {}):
                new = [tex for tex in history if tex not in merged[folder][name]]
                merged[folder][name] += new
            elif name not in was.get(folder, {}) and exists(folder, name):
                merged.setdefault(folder, {})[name] = history
    return json.dumps(merged, indent=1, sort_keys=True) + "\n"


def merge_citation(base: str, yours: str, other: str, name: str) -> str:
    """Your title, authors and edition stand. A version and its date go together."""
    for keys in (("title",), ("authors",), _EDITION):
        fields = [re.compile(rf"(?m)^{key}:.*\n(?:\n*[ \t-].*\n)*") for key in keys]
        if any(field.findall(base) != field.findall(yours) for field in fields):
            for field in fields:
                own = "".join(field.findall(yours)).replace("\\", r"\\")
                base, other = field.sub(own, base), field.sub(own, other)
    return merge(base, yours, other, name)


def merge_ignored(base: str, yours: str, other: str) -> str:
    """Your lines all stay, since without one a private file could be published."""
    known = {*base.splitlines(), *yours.splitlines()}
    return "".join(f"{line}\n" for line in other.splitlines() if line not in known) + yours
