import os
import re
import signal
import subprocess
import sys

import pytest

from coursetools import progress
from coursetools.outputs import OUTPUTS, PRIVATE_OUTPUTS
from coursetools.outputs.output import Output

HIDE, SHOW, ERASE = "\x1b[?25l", "\x1b[?25h", "\x1b[2K"
FAULT = "a.qmd:3: [bold]0.37[/bold] is not checked, " + "and so on " * 12
WORK = f"""
import sys
from coursetools import progress
with progress.stage("Building"), progress.stage("Nothing", 0), progress.stage("Pages", 5) as did:
    did(2)
    progress.log("For a file")
    input()
    print({FAULT!r})
"""


def on_a_terminal(code, once_drawn=None):
    """All that it writes there."""
    ours, its = pytest.importorskip("pty").openpty()
    env, seen = {"TERM": "xterm", "COLUMNS": "60", "TTY_COMPATIBLE": "", "TTY_INTERACTIVE": ""}, b""
    with subprocess.Popen(
        [sys.executable, "-c", code],
        stdin=subprocess.PIPE,
        stdout=its,
        stderr=its,
        env=os.environ | env,
    ) as process:
        os.close(its)
        try:
            while more := os.read(ours, 4096):
                seen += more
                if once_drawn and b"2 of 5" in seen:
                    once_drawn(process)
                    once_drawn = None
        except OSError:  # how Linux says that the other end has closed
            pass
    os.close(ours)
    return seen.decode()


def test_a_bar_leaves_a_fault_whole_and_then_goes():
    seen = on_a_terminal(WORK, lambda process: os.write(process.stdin.fileno(), b"\n"))
    assert re.search(r"Building .* 0:\d\d", seen)
    assert f"{ERASE}{FAULT}\r\n" in seen
    assert "Nothing" not in seen
    assert "For a file" not in seen
    assert ERASE in seen.rpartition("2 of 5")[2]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_command_that_is_stopped_leaves_the_cursor(how):
    allowed = "import signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)"
    seen = on_a_terminal(allowed + WORK, lambda process: process.send_signal(how))
    assert seen.rindex(SHOW) > seen.rindex(HIDE)


@pytest.mark.skipif(os.name == "nt", reason="there is no fork server")
def test_ctrl_c_while_the_workers_libraries_load_prints_nothing(tmp_path):
    (tmp_path / "pressed.py").write_text("import signal\nsignal.raise_signal(signal.SIGINT)\n")
    code = f"""
import signal, sys
from coursetools.running import workers
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.path.append({str(tmp_path)!r})
workers._PRELOADED[1:] = ["pressed"]
with workers.pool() as pool:
    print(pool.schedule(abs, [-3]).result(60))
"""
    assert on_a_terminal(code) == "3\r\n"


def test_quick_work_shows_no_bar_and_loads_no_library():
    code = "import sys\nfrom coursetools import progress\nprogress._PATIENCE = 600\n"
    code += "print(progress.counted('Pages', 'ab', 2), 'rich' in sys.modules)"
    assert on_a_terminal(code) == "['a', 'b'] False\r\n"


def test_off_a_terminal_there_are_plain_lines(capsys):
    with progress.stage("Pages", 2):
        progress.log("Checking")
        progress.log("Making handouts", ["a.pdf", "b.pdf"])
        progress.log("Making slides", list("abcdefg"))
    assert capsys.readouterr() == (
        "",
        "Checking\nMaking handouts: a.pdf, b.pdf\nMaking slides (7)\n",
    )


def test_each_slow_output_has_words_of_its_own():
    words = {type(o): o.called for o in [*OUTPUTS, *PRIVATE_OUTPUTS] if o.slow}
    assert len(set(words.values()) - {Output.called}) == len(words)
