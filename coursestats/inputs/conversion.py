"""Turn what students have into plain numbers: pandas columns, NumPy scalars, counts as floats."""

import functools
import inspect
import math
import re
from collections.abc import Callable, Iterable, Mapping, Set
from fractions import Fraction
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]
_Function = TypeVar("_Function", bound=Callable[..., Any])
_MISSING = {"NoneType", "NAType", "NaTType", "MaskedConstant"}  # by name, so as not to need pandas


def as_array(values: Any, name: str) -> Array:
    """Floats, with NaN for each blank or masked value.

    >>> from coursestats.inputs.conversion import as_array
    >>> print(as_array([7, None, "8"], "x"))
    [ 7. nan  8.]
    """
    if isinstance(values, str | bytes | Mapping | Set):
        raise ValueError(f"{name} must be numbers, such as a list or a column; got {values!r:.60}")
    if isinstance(values, np.ma.MaskedArray):
        return np.where(np.ma.getmaskarray(values), math.nan, as_array(values.data, name))
    if isinstance(values, Iterable) and not (type(values) is list or hasattr(values, "__array__")):
        values = list(values)
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} has rows of different lengths") from None
    if array.dtype.kind in "biuf":
        return array.astype(float, copy=False)
    if array.dtype.kind not in "OUT":
        raise ValueError(f"{name} holds {array.dtype} values; pass plain numbers, in one unit")
    return np.array([_as_float(value, name) for value in array.flat]).reshape(array.shape)


def _as_float(value: Any, name: str) -> float:
    if type(value).__name__ in _MISSING or (isinstance(value, str) and not value.strip()):
        return math.nan
    try:
        return float(value)
    except (TypeError, ValueError):
        remedy = (
            'For decimal commas in a pandas column, use .str.replace(",", "."); for commas that '
            'mark thousands, .str.replace(",", "")'
            if isinstance(value, str) and re.fullmatch(r"[-+\d\s.]*\d,[\d\s,.]+", value)
            else "Correct it, or leave it out"
        )
        raise ValueError(
            f"{name} holds {str(value)!r:.60}, which is not a number. {remedy}"
        ) from None


def as_number(value: Any, name: str) -> Any:
    """One of Python's own numbers. NumPy's small integers would overflow without a word.

    >>> import numpy as np
    >>> from coursestats.inputs.conversion import as_number
    >>> as_number(np.int8(100), "n") * 2
    200
    """
    if type(value) in (int, float, Fraction):
        number = value
    elif type(value) is np.float64:
        number = float(value)
    elif isinstance(value, np.integer) and not isinstance(value, np.timedelta64):
        number = int(value)
    elif isinstance(value, str):
        raise ValueError(f"{name} must be a number; got the text {value!r}")
    elif (array := as_array(value, name)).size != 1:
        raise ValueError(f"{name} must be one number, such as a sum or a mean; got {array.size}")
    else:
        number = array.item()
    if isinstance(number, float) and math.isnan(number):
        raise ValueError(f"{name} is missing or NaN; pass finite numbers only")
    return number


def as_whole(value: Any, name: str) -> int:
    """38.0 is 38, and 0.07 × 100 is 7, although its last bit differs.

    >>> from coursestats.inputs.conversion import as_whole
    >>> as_whole(0.07 * 100, "k")
    7
    """
    number = value if type(value) is int else as_number(value, name)
    if type(number) is int:
        return number
    if not math.isfinite(number) or abs(number - round(number)) > 1e-14 * abs(number):
        raise ValueError(f"{name} must be a whole number; got {number}")
    return cast(int, round(number))


_CONVERSIONS: dict[object, Callable[[Any, str], Any]] = {
    int: as_whole,
    float: as_number,
    int | None: lambda value, name: None if value is None else as_whole(value, name),
    float | None: lambda value, name: None if value is None else as_number(value, name),
}


def plain_numbers(function: _Function) -> _Function:
    """Hand a function, or a dataclass, an int or a float wherever its annotations ask for one.

    >>> import numpy as np
    >>> from coursestats.inputs.conversion import plain_numbers
    >>> @plain_numbers
    ... def double(k: int) -> int:
    ...     return 2 * k
    >>> double(np.float64(19))
    38
    """
    if isinstance(function, type):
        cast(Any, function).__init__ = plain_numbers(cast(Any, function).__init__)
        return function
    wanted = [
        (position, name, _CONVERSIONS[parameter.annotation])
        for position, (name, parameter) in enumerate(inspect.signature(function).parameters.items())
        if parameter.annotation in _CONVERSIONS
    ]

    @functools.wraps(function)
    def converting(*arguments: Any, **named: Any) -> Any:
        given = list(arguments)
        for position, name, convert in wanted:
            if position < len(given):
                given[position] = convert(given[position], name)
            elif name in named:
                named[name] = convert(named[name], name)
        return function(*given, **named)

    return cast(_Function, converting)
