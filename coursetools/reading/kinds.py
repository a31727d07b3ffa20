"""Labs, kits and files of problems. Each must say in its front matter that it is one, since a
course may keep files of its own in those folders, which nothing should read."""

import re

LAB, KIT, BANK = "lab", "kit", "problems"
FOLDERS = {"labs": LAB, "slides": KIT, "problems": BANK}  # each has a file for a lesson


def says(content: bytes, kind: str) -> bool:
    """Whether it has `KIND: true`. The rest of the file may be in any encoding, or broken."""
    setting = kind.encode() + rb" *: *[\"']?(true|yes|on)\b"
    return bool(re.match(rb"(?i)[^\w-]*---.*\n((?!---).*\n)*?" + setting, content))
