"""Check many changed copies of a page for little more than the price of one.

The page is read once. Where a copy first differs, the process forks, and the child reads on in the
copy until its verdict is certain. So each copy is checked alone, by the checker's own code.
"""

import gc
import os
import pickle
import signal
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from coursetools.numbers.rules import NumberCheck
from coursetools.reading.items import Item
from coursetools.source import Fault

_SECONDS = 300


@dataclass(frozen=True)
class Branch:
    start: int  # the first item that differs
    rest: Iterable[Item]  # the copy's items from there on
    counts: Callable[[Fault], bool] = lambda _: True
    draw: bool = False
    any_will_do: bool = False  # so an earlier fault that later text may withdraw is not waited for


def first_faults(
    check: NumberCheck, items: Sequence[Item], branches: Sequence[Branch]
) -> list[list[Fault]]:
    """For each branch, the first fault that counts, if any. The page itself must have none."""
    starting = defaultdict(list)
    for number, branch in enumerate(branches):
        starting[branch.start].append(number)
    results: list[list[Fault]] = [[] for _ in branches]
    taken: Branch | None = None  # in a child
    writing = 0

    def path() -> Iterator[Item]:
        nonlocal taken, writing
        for index, item in enumerate(items):
            for number in starting[index]:
                reading, writing = os.pipe()
                if (child := os.fork()) == 0:
                    taken = branches[number]
                    gc.disable()  # a search for garbage would copy all the parent's memory
                    signal.alarm(_SECONDS)
                    check.workspace.draw = taken.draw
                    yield from taken.rest
                    return
                os.close(writing)
                with os.fdopen(reading, "rb") as pipe:
                    answer = pipe.read()
                assert os.waitpid(child, 0)[1] == 0, f"the check of copy {number} crashed or hung"
                results[number] = pickle.loads(answer)
            yield item

    try:
        found = []
        for fault in check.faults(path()):
            if taken is None or taken.counts(fault):
                found.append(fault)
                if not found[-1 if taken and taken.any_will_do else 0].unchecked:
                    found = found[-1:]
                    break
        else:
            found = found and check.settled(found)
        if taken:
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(found[:1], pipe)
            os._exit(0)
    finally:
        if taken:
            os.write(2, traceback.format_exc().encode())
            os._exit(1)
    assert found == [], f"the page has faults as it stands: {list(map(str, found))}"
    return results
