"""Check any Quarto file: one that is no page of a course, and was not written for this tool."""

import sys
from dataclasses import dataclass

from coursetools import limits


@dataclass(frozen=True)
class Runner:
    """How a file's code is run."""

    python: str = sys.executable
    seconds: int = limits.NOTES_SECONDS
