"""Start the check of some notes, under any Python from 3.11. Arguments: a folder for the request
and the answer, then where the tool's packages are. This Python's own packages come first."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this may be the notes' own Python
        sys.exit("it is older than 3.11")
    tool = str(Path(__file__).resolve().parents[2])
    sys.path[0] = tool  # only for the next line: another release may be installed here
    import coursetools  # noqa: F401

    sys.path[:] = [*sys.path[1:], *sys.argv[2:]]
    from coursetools.notes.worker import main

    sys.dont_write_bytecode = True  # Python would miss an edit that keeps a file's size and second
    main(Path(sys.argv[1]))
