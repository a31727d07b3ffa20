"""Each typed answer's key, in the form that browser/judge.js takes."""

import re
from statistics import NormalDist
from typing import Any

from coursetools.numbers.answers import Key, Stated

_DRIFT = 0.003  # the share by which steps kept to three digits move an answer
_TABLE_STEP = 0.005  # a Normal table takes z to two decimal places
_SHARE = re.compile(r"proportion|fraction|probability|chance", re.IGNORECASE)


def for_judge(key: Key) -> dict[str, Any]:
    drift = _drift(key)
    reach = 2 * drift + abs(key.value) / 100 if drift else 0
    rivals = {o.value for o in key.others if abs(o.value - key.value) < reach and _is_rival(o, key)}
    found = {"shown": key.shown, "value": key.value, "whole": key.whole, "label": key.label}
    return found | {"drift": float(f"{drift:.3g}"), "rivals": sorted(rivals)}


def _drift(key: Key) -> float:
    """How far an answer worked with rounded steps may be from the key. An exact key has none."""
    value = key.value
    if key.exact:
        return 0
    if not 0 < value < 1:
        return _DRIFT * abs(value)
    drift = _DRIFT * (min(value, 1 - value) if _SHARE.search(key.label) else value)
    if key.normal:
        tails, curve = 2 if "p-value" in key.label else 1, NormalDist()
        drift = max(drift, tails * curve.pdf(curve.inv_cdf(value / tails)) * _TABLE_STEP)
    return drift


def _is_rival(other: Stated, key: Key) -> bool:
    """Not the key itself, nor what the solution's own rounded steps make of it."""
    digits = len(re.sub(r"\D", "", other.shown).lstrip("0"))
    is_key = abs(other.value - key.value) <= 1e-9 * abs(key.value)
    return not (is_key or (other.rounded and digits > 1))
