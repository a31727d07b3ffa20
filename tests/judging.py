"""Run the browser's judge of typed answers in Node."""

import json
import subprocess
from contextlib import contextmanager

from coursetools import toolchain
from coursetools.project import TOOL

_SERVE = """
require(process.argv[1]);
require("readline").createInterface(process.stdin).on("line", (line) => {
  console.log(JSON.stringify(judgeAnswer(...JSON.parse(line))));
});
"""


@contextmanager
def node_judge():
    """Gives judge(typed, key), which returns the verdict and the message."""
    toolchain.install()
    command = [toolchain.program("node"), "-e", _SERVE, TOOL / "browser/judge.js"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as node:

        def judge(typed, key):
            print(json.dumps([typed, key]), file=node.stdin, flush=True)
            reply = json.loads(node.stdout.readline())
            return reply["verdict"], reply["message"]

        yield judge
