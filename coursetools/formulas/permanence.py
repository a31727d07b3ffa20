"""A published id never disappears, and a published formula never changes in silence.

The ledger lists every id that has been published, and every TeX that each formula has had.
"""

import json
from collections.abc import Iterator

from coursetools.catalog import FORMULA, KINDS, Catalog, Entry
from coursetools.entries import Formula, Retired
from coursetools.formulas.verify import disagreement, is_verified, points
from coursetools.numbers.arithmetic import within_limits
from coursetools.paths import LEDGER
from coursetools.project import Project
from coursetools.source import Fault, Faults, one_line


def _tex(entry: Entry) -> str:
    return one_line(entry.tex)


def read_ledger(project: Project) -> dict[str, dict[str, list[str]]]:
    """For each folder and id, the formula's TeX from first to latest; a term has none."""
    if LEDGER not in project.files:
        return {}
    try:
        return dict(json.loads(project.source(LEDGER).text))
    except json.JSONDecodeError as error:
        message = f"broken JSON: {error.msg}; restore this file from version control"
        raise Faults([Fault(LEDGER, error.lineno, message)]) from None


def record(project: Project) -> int:
    ledger, catalog = read_ledger(project), Catalog(project)
    for entry in catalog:
        history = ledger.setdefault(entry.kind.folder, {}).setdefault(entry.id, [])
        if entry.kind == FORMULA and history[-1:] != [_tex(entry)]:
            history.append(_tex(entry))
    text = json.dumps(ledger, indent=1, sort_keys=True) + "\n"
    staged = project.root / f"{LEDGER}~"  # a full disk must not cost the old ledger
    staged.write_text(text, encoding="utf-8", newline="\n")
    staged.replace(project.root / LEDGER)
    return sum(map(len, ledger.values()))


def missing_id_faults(project: Project, catalog: Catalog) -> Iterator[Fault]:
    ledger = read_ledger(project)
    for kind in KINDS:
        for name in ledger.get(kind.folder, {}):
            if name not in catalog.entries[kind]:
                source = project.source(LEDGER)
                section = source.text.find(f'"{kind.folder}":')
                yield source.fault(
                    source.text.find(f'"{name}":', section),
                    f"`{name}` was published, and is gone from {kind.folder}/. Put it back; to "
                    "withdraw it, give it `retired:` and the id that replaces it",
                )


def change_faults(entry: Entry, history: list[str]) -> Iterator[Fault]:
    """Each TeX since the last erratum must have the value that the formula has now."""
    errata = entry.value.errata if isinstance(entry.value, Formula | Retired) else ()
    corrected = {one_line(erratum.was) for erratum in errata}
    for old in reversed(history):
        if old in corrected:
            return
        if old != _tex(entry) and not _same_value(old, entry):
            yield entry.span("tex").fault(
                f"`{entry.id}` was published as {old} and its value has changed. Restore it, or "
                "add an item to its `errata` with the `date`, that TeX as `was`, and a `note`"
            )
            return


def _same_value(tex: str, entry: Entry) -> bool:
    if not is_verified(entry):
        return tex.replace(" ", "") == _tex(entry).replace(" ", "")
    try:
        at = points(entry)
        with within_limits(entry.span("tex")):
            return disagreement(tex, at) is None
    except Faults:
        return True  # the entry's own check reports its broken `verify`
