"""Run the pages' scripts in Node: by default, those of practice."""

import json

from coursetools import toolchain
from coursetools.paths import TOOL

_SCRIPTS = ("judge", "practice-progress", "practice-problem")
_PACKAGES = {"FSRS": "ts-fsrs", "MiniSearch": "minisearch"}


def in_node(function, *arguments, scripts=_SCRIPTS, library="FSRS"):
    """What a JavaScript function returns for these arguments."""
    loads = "".join(f"require({json.dumps(str(TOOL / f'browser/{s}.js'))});" for s in scripts)
    call = f"({function})(...JSON.parse(require('fs').readFileSync(0, 'utf8')))"
    code = f"globalThis.{library} = require('{_PACKAGES[library]}'); {loads}"
    code += f"Promise.resolve({call}).then((value) => console.log(JSON.stringify(value)))"
    done = toolchain.call("node", ["-e", code], json.dumps(arguments))
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
