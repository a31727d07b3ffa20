"""Install and run veraPDF, which only the tests use. With Java it takes over 500 MB."""

import os
import re
import subprocess

from coursetools import installing

PROGRAM = "verapdf ==1.31.79"
PREFIX = installing.folder_for(PROGRAM)
STAMP = PREFIX / "installed"


def failures(files):
    """Its report, unless every file is PDF/UA-1."""
    env = os.environ | {"PATH": f"{PREFIX / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    env.pop("JAVA_HOME", None)
    env["JAVA_OPTS"] = "-XX:+UseSerialGC -Xmn512m -Xms1g"  # the default takes gigabytes more
    command = [PREFIX / "bin/verapdf", "--flavour", "ua1", "--format", "text", "-v", *files]
    report = subprocess.run(command, env=env, capture_output=True, text=True).stdout
    passed = re.findall(r"(?m)^(PASS|FAIL) ", report) == ["PASS"] * len(files)
    return "" if passed else report or "veraPDF did not run"


if __name__ == "__main__":
    installing.once("veraPDF", PREFIX, lambda: installing.from_conda([PROGRAM], PREFIX))
