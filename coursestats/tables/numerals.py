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
    """The cell as Python writes numbers, if it is a finite number with this decimal sign.

    >>> from coursestats.tables.numerals import numeral
    >>> numeral("1,234.5"), numeral("1.234,5", ","), numeral("5 min")
    ('1234.5', '1234.5', None)
    """
    if not (match := _FORMS[decimal].fullmatch(cell)):
        return None
    sign = "" if match["sign"] in "+" else "-"
    text = sign + "".join(filter(str.isdigit, match["whole"])) + match["rest"].replace(decimal, ".")
    return text if math.isfinite(float(text)) else None


def is_number(cell: str) -> bool:
    """Whether the cell is a number with either decimal sign.

    >>> from coursestats.tables.numerals import is_number
    >>> is_number("52,5"), is_number("absent")
    (True, False)
    """
    return any(numeral(cell, decimal) for decimal in DECIMAL_SIGNS)
