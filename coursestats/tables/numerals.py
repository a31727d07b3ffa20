"""Numbers as spreadsheets write them: 1234.5, 1,234.5, 1234,5, 1.234,5 or 1 234,5."""

import math
import re

DECIMAL_SIGNS = {".": "a decimal point", ",": "a decimal comma"}
_FORMS = {
    decimal: re.compile(
        rf"(?P<sign>[-−+]?)(?=[{decimal}]?[0-9])"
        rf"(?P<whole>[0-9]*|[1-9][0-9]{{0,2}}(?:[{other}'’ \xa0\u202f\u2009][0-9]{{3}})+)"
        rf"(?P<rest>(?:[{decimal}][0-9]*)?(?:[eE][-+]?[0-9]+)?)"
    )
    for decimal, other in (".,", ",.")
}


def numeral(cell: str, decimal: str = ".") -> str | None:
    """The cell as Python writes numbers, if it is a finite number with this decimal sign."""
    if not (match := _FORMS[decimal].fullmatch(cell)):
        return None
    sign = "" if match["sign"] in "+" else "-"
    text = sign + "".join(filter(str.isdigit, match["whole"])) + match["rest"].replace(decimal, ".")
    return text if math.isfinite(float(text)) else None


def is_number(cell: str) -> bool:
    return any(numeral(cell, decimal) for decimal in DECIMAL_SIGNS)
