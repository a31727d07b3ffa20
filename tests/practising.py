"""Run the practice pages' scripts in Node."""

import json

from coursetools import toolchain
from coursetools.project import TOOL

_SCRIPTS = ("judge", "practice-progress", "practice-problem")


def in_node(function, *arguments):
    """What a JavaScript function returns for these arguments."""
    loads = "".join(f"require({json.dumps(str(TOOL / f'browser/{s}.js'))});" for s in _SCRIPTS)
    call = f"({function})(...JSON.parse(require('fs').readFileSync(0, 'utf8')))"
    code = f"globalThis.FSRS = require('ts-fsrs'); {loads} console.log(JSON.stringify({call}))"
    done = toolchain.call("node", ["-e", code], json.dumps(arguments))
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
