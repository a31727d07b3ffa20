"""Which attributes keep something from readers, and which only look as if they did."""

import difflib
import re
from collections.abc import Mapping, Sequence

_HIDES = ("hidden", "notes", "content-hidden")
_CONDITIONAL = ("content-hidden", "content-visible")
_SOUNDS_PRIVATE = re.compile(
    r"(hide|hidden|invisible|d-none|private|secret|draft|comment|answer-key|speaker-notes?|notes"
    r"|(instructor|teacher|staff)s?(-\w+)?)",
    re.IGNORECASE,
)
_UNSEEN = r"display\s*:\s*none|visibility\s*:\s*hidden"
# Attributes that Pandoc has left as text, because they follow nothing that can have them.
LOOSE = re.compile(r"\{[^{}]*\.(content-hidden|content-visible|hidden|notes)\b")
# In raw HTML, which goes to the browser as it is.
HIDDEN_TAG = re.compile(
    rf"""<template\b|<\w[^<>]*(\shidden(?=[\s=/>])|{_UNSEEN}"""
    r"""|class\s*=\s*["']?([^"'>]*\s)?(hidden|content-hidden|notes|d-none)(?![\w-]))""",
    re.IGNORECASE,
)


def hides(classes: Sequence[str], pairs: Mapping[str, str]) -> bool:
    """Whether no reader gets it, in any format. Readers have no profile."""
    if "content-visible" in classes and "when-profile" in pairs:
        return True
    if "content-hidden" in classes:
        return not any(re.match(r"when-|unless-(format|meta)", key) for key in pairs)
    unseen = "hidden" in pairs or re.search(_UNSEEN, pairs.get("style", ""), re.IGNORECASE)
    return bool(unseen) or any(name in _HIDES for name in classes)


def is_conditional(classes: Sequence[str]) -> bool:
    return any(name in _CONDITIONAL for name in classes)


def on_web(classes: Sequence[str], pairs: Mapping[str, str]) -> bool:
    """Whether the web page is sure to show it."""
    if hides(classes, pairs) or not is_conditional(classes):
        return not hides(classes, pairs)
    met = all(
        (key.endswith("format") and value.startswith("html")) == key.startswith("when")
        for key, value in pairs.items()
        if key.startswith(("when-", "unless-"))
    )
    return met == ("content-visible" in classes) and not any("-meta" in key for key in pairs)


def near_miss(classes: Sequence[str], pairs: Mapping[str, str]) -> str:
    """The class or attribute that seems meant to hide something and would not; or nothing."""
    if hides(classes, pairs):
        return ""
    for name in set(classes) - {*_CONDITIONAL, "visually-hidden"}:
        spelled = name.lower().replace("_", "-")
        close = difflib.get_close_matches(spelled, ["hidden", *_CONDITIONAL], cutoff=0.85)
        if close or _SOUNDS_PRIVATE.fullmatch(spelled):
            return f".{name}"
    conditions = [key for key in pairs if re.search(r"^(when|unless)[-_]|profile", key, re.I)]
    known = r"(when|unless)-(format|profile)" if is_conditional(classes) else ""
    return next((k for k in conditions if not re.fullmatch(known + r"|(when|unless)-meta", k)), "")
