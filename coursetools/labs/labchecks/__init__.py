"""The checks in a lab's notebook. They hold no answers, and can only recognise one.

The students' wheel carries this folder as coursestats.labchecks, so it imports only NumPy.
"""

import _thread
import base64
import json
import threading
import zlib
from collections.abc import Sequence
from typing import Any

from .seals import Seal
from .values import BLANK, FAILED, Answer, evaluate
from .verdicts import RIGHT, WRONG, Key, Verdict, judge

SECONDS = 30.0  # for a student's function


def pack(keys: Sequence[Key]) -> str:
    """So that the messages about mistakes are not read before they are needed."""
    return base64.b64encode(zlib.compress(json.dumps(keys).encode())).decode()


def _interrupt_until(over: threading.Event) -> None:
    """Once is not enough: a bare `except:` swallows an interrupt, and so does a finalizer."""
    over.wait(SECONDS)
    while not over.is_set():
        _thread.interrupt_main()
        over.wait(1)


class Lab:
    def __init__(self, names: dict[str, Any], packed: str) -> None:
        """`names` are the notebook's globals."""
        self._names = names
        self.keys = [
            Key(codes, [Seal(*s) for s in right], [(m, [Seal(*s) for s in ss]) for m, ss in wrong])
            for codes, right, wrong in json.loads(zlib.decompress(base64.b64decode(packed)))
        ]
        self._states = dict.fromkeys(range(1, len(self.keys) + 1), BLANK)

    def check(self, step: object = None) -> None:
        """Say whether a step is right."""
        if not isinstance(step, int) or step not in self._states:
            print(f"Give the step's number, from 1 to {len(self.keys)}, as in lab.check(1).")
            return
        key = self.keys[step - 1]
        verdict = judge(key, self._answers(key.codes))
        self._states[step] = verdict.state
        earlier = [str(n) for n, state in self._states.items() if n < step and state == WRONG]
        if earlier and verdict.state == WRONG:
            advice = (
                f"If this uses step {' or '.join(earlier)}, mend that first, and run this again."
            )
            verdict = Verdict(WRONG, f"{verdict.text}\n{advice}")
        print(verdict.said(step))

    def _answers(self, codes: Sequence[str]) -> list[Answer]:
        """A function that never ends is stopped, as the notebook's own button would stop it."""
        over, answers = threading.Event(), []
        try:
            if threading.current_thread() is threading.main_thread():
                threading.Thread(target=_interrupt_until, args=[over], daemon=True).start()
            for code in codes:
                answers.append(evaluate(code, self._names))
        except KeyboardInterrupt:
            stopped = Answer(FAILED, shown="was stopped before it ended. Does a loop never end?")
            answers += [stopped] * (len(codes) - len(answers))
        finally:
            over.set()
        return answers

    def summary(self) -> None:
        """Say how each step stood when it was last checked."""
        right = list(self._states.values()).count(RIGHT)
        print(f"Steps that are right: {right} of {len(self._states)}.")
        for label, wanted in (("Not right yet", WRONG), ("Still blank, or not run", BLANK)):
            if steps := [str(n) for n, state in self._states.items() if state == wanted]:
                print(f"{label}: {', '.join(steps)}.")
