"""Fill the wheel and the sdist from the manifest; have the wheel ask for the locked versions."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Sources(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if self.target_name == "wheel":
            lock = root / "coursetools/locks/python.txt"
            build_data["dependencies"] += lock.read_text(encoding="utf-8").splitlines()
        if version == "editable":  # `course new` then copies from the checkout itself
            return
        manifest = runpy.run_path(str(root / "coursetools/manifest.py"))
        files = {path: path for path in manifest["listed"](root)}
        files = files if self.target_name == "sdist" else manifest["in_wheel"](root)
        build_data["force_include"] |= {str(root / path): name for name, path in files.items()}
