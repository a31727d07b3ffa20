"""Every public function, class and method of coursestats, found by looking."""

import importlib
import inspect
import pkgutil
from types import FunctionType

import coursestats

# The other modules outside the folders, such as examples.py, are an instructor's own.
SHARED = {"comparisons", "datasets", "distributions", "printed_tables", "results"}
MODULES = [
    importlib.import_module(found.name)
    for found in pkgutil.walk_packages(coursestats.__path__, "coursestats.")
    if found.ispkg or found.name.count(".") > 1 or found.name.split(".")[1] in SHARED
]
PUBLIC = [
    value
    for module in MODULES
    for name, value in vars(module).items()
    if callable(value) and getattr(value, "__module__", None) == module.__name__
    if not name.startswith("_") and getattr(value, "__name__", None) == name
]
STATISTICS = {
    value.__name__: value
    for value in PUBLIC
    if value.__module__.split(".")[1] not in ("datasets", "inputs", "tables", "printed_tables")
}


def members(value, kind):
    """The public methods or properties that a class defines itself, by name."""
    own = vars(value) if inspect.isclass(value) else {}
    return {n: getattr(value, n) for n, m in own.items() if n[0] != "_" and isinstance(m, kind)}


def methods(value):
    return list(members(value, (FunctionType, classmethod)).values())
