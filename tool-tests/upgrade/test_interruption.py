"""Kill an upgrade before each thing that it does to the disk."""

import itertools
import os
import signal
import subprocess
import sys

import pytest
from copies import copy_of, files, release

from coursetools.upgrade import journal
from coursetools.upgrade.command import undo, upgrade
from coursetools.upgrade.pin import finish_interrupted

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork"),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]
OLD = release("1.0", {"a.qmd": "a\nb\nc\n", "old/b.py": "b\n", "run.py": "old\n"})
NEW = release("1.1", {"a.qmd": "a\nb\nC\n", "new/c.qmd": "c\n"})
EDITS = {"a.qmd": "A\r\nb\r\nc\r\n", "old/b.py": "mine\n"}
WRITES = ("os.rename", "os.remove", "os.rmdir", "os.chmod")


def killed(action, when):
    """Whether the action was killed, at the first change to the disk for which `when` is true."""

    def heard(event, arguments):
        writes = event in WRITES or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))
        if writes and when(str(arguments[0])):
            os.kill(os.getpid(), signal.SIGKILL)

    if not (child := os.fork()):
        try:
            sys.addaudithook(heard)
            action()
            os._exit(0)
        finally:
            os._exit(1)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert code in (0, -signal.SIGKILL)
    return bool(code)


@pytest.mark.parametrize("undoing", [False, True])
@pytest.mark.slow
def test_the_next_command_finds_the_copy_whole_or_finishes_it(tmp_path, monkeypatch, undoing):
    monkeypatch.setattr(os, "fsync", lambda _: None)  # slow, and a killed process loses no write
    old, new = files(copy_of(OLD, tmp_path / "whole", EDITS)), NEW.course | NEW.pin()
    new |= {"a.qmd": b"A\r\nb\r\nC\r\n"}
    start, end, torn = (new, old, 0) if undoing else (old, new, 0)
    for step in itertools.count():
        root, count = copy_of(OLD, tmp_path / str(step), EDITS), itertools.count()
        if undoing:
            upgrade(root, NEW)

        def action(root=root):
            undo(root) if undoing else upgrade(root, NEW)

        if not killed(action, lambda _, count=count, step=step: next(count) == step):
            break
        seen = {path: text for path, text in files(root).items() if not path.endswith(".upgrading")}
        if seen not in (old, new):
            torn += 1
            assert seen["run.py"] == new["run.py"]  # the one that knows how to finish
        if (root / journal.PENDING).exists():
            finish_interrupted(root)
        else:
            assert files(root) == start
            action()
        assert files(root) == end
        assert (root / "_private/upgrades/1/set-aside/old/b.py").read_text() == "mine\n"
    assert torn > 10


@pytest.mark.slow
def test_run_py_finishes_it_with_no_tool_and_keeps_what_was_edited_meanwhile(tmp_path):
    new = release("1.1", {"a.qmd": "a\nb\nC\n", "run.py": NEW.course["run.py"]})
    root = copy_of(OLD, tmp_path / "café", EDITS)
    assert killed(
        lambda: upgrade(root, new),
        lambda path: path.endswith(OLD.wheel_path) and "_private" not in path,
    )
    (root / "a.qmd").write_bytes(b"later\r\nA\r\nb\r\nc\r\n")
    (root / "old/b.py").write_text("later\n")
    env = os.environ | {"PIP_NO_INDEX": "1"}  # so that it stops at the install which follows
    done = subprocess.run(
        [sys.executable, "-S", root / "run.py"], env=env, capture_output=True, text=True
    )
    assert done.stderr.index("Finishing an upgrade") < done.stderr.index("Installing Python")
    assert files(root) == new.course | new.pin() | {"a.qmd": b"later\r\nA\r\nb\r\nC\r\n"}
    aside = "_private/upgrades/1/set-aside/edited-meanwhile/old/b.py"
    assert (aside in done.stderr, (root / aside).read_text()) == (True, "later\n")
