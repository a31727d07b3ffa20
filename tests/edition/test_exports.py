"""This edition's coursestats holds nothing that goes unused or untested."""

import re

from public_code import SHARED, STATISTICS
from support import ROOT

import coursestats


def text_of(*patterns):
    return "".join(p.read_text(encoding="utf-8") for each in patterns for p in ROOT.glob(each))


def test_every_module_is_held_to_the_conventions():
    loose = {path.stem for path in (ROOT / "coursestats").glob("*.py")}
    assert loose == {*SHARED, "__init__", "examples"}


def test_the_top_level_has_only_what_a_lesson_uses_or_a_release_has_shown():
    lessons = text_of("weeks/*.qmd", "topics/*.qmd")
    used = re.findall(r"from coursestats import .*|\bcs\.\w+", lessons)
    shown = text_of("tests/data/released-names.txt").split("[coursestats]")[1].split("[")[0]
    assert set(coursestats.__all__) - set(re.findall(r"\w+", " ".join([*used, shown]))) == set()


def test_every_function_is_used_beyond_its_own_example():
    code = text_of("coursestats/*/*.py", *(f"coursestats/{name}.py" for name in SHARED))
    code += text_of("figures_src/**/*.py")
    code = re.sub(r'(?s)""".*?"""|\b(def|class) \w+', "", code)
    pages = text_of("weeks/*.qmd", "topics/*.qmd", "glossary/**/*.yml", "reference/*.yml")
    assert STATISTICS.keys() - set(re.findall(r"\w+", code + pages)) == set()
