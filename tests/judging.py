"""Run the browser's judge of typed answers in Node."""

import json
import subprocess
from contextlib import contextmanager

from coursetools import toolchain
from coursetools.paths import TOOL

_SERVE = """
require(process.argv[1]);
require("readline").createInterface(process.stdin).on("line", (line) => {
  const [answers, key] = JSON.parse(line);
  console.log(JSON.stringify(answers.map((typed) => judgeAnswer(typed, key))));
});
"""


@contextmanager
def node_judge():
    """Gives judge(typed, key), which returns the verdict and the message; and judge.each."""
    toolchain.install()
    command = [toolchain.program("node"), "-e", _SERVE, TOOL / "browser/judge.js"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as node:

        def each(answers, key):
            print(json.dumps([answers, key]), file=node.stdin, flush=True)
            return [(r["verdict"], r["message"]) for r in json.loads(node.stdout.readline())]

        def judge(typed, key):
            return each([typed], key)[0]

        judge.each = each
        yield judge
