"""Each lab as students get it, in Colab's packages with the site's wheel; and its solved copy."""

import re

import nbformat
import pytest
from colab import printed, run
from lessons import LABS, PROJECT
from nbformat.v4 import new_code_cell

from coursetools.labs.runs import with_mistake
from coursetools.labs.source import cells_of
from coursetools.paths import output

SAVE = """\
import copy
_was = dict(globals())
for _name, _value in _was.items():
    if _name[0] != "_" and _name not in ("In", "Out") and hasattr(_value, "__setitem__"):
        globals()[_name] = copy.deepcopy(_value)"""
RESTORE = "globals().update({n: v for n, v in _was.items() if n[0] != '_'})"
NO_PICTURES = "get_ipython().display_formatter.active_types = ['text/plain']"  # for speed


def notebooks(built, lab):
    folders = built.site, built.root / "_private"
    return [nbformat.read(folder / output(lab, ".ipynb"), as_version=4) for folder in folders]


def code_of(notebook):
    cells = (cell.source for cell in notebook.cells if cell.cell_type == "code")
    return [code for code in cells if "%pip install" not in code]


@pytest.mark.parametrize("lab", LABS)
def test_the_solved_lab_passes_and_the_blank_and_the_mistakes_do_not(
    built, colab, installed, tmp_path, lab
):
    """One kernel runs the blank notebook, forgets it, and runs the solved one."""
    blank, solved = notebooks(built, lab)
    nbformat.validate(blank)
    nbformat.validate(solved)
    steps = {cell.step: cell for cell in cells_of(PROJECT.page(lab).items) if cell.step}
    assert steps
    wanted = [f"○ Step {number} is still blank." for number in steps]
    code = [NO_PICTURES, *code_of(blank), "%reset -f"]
    messages = []
    for cell in code_of(solved):
        if found := re.match(r"# Step (\d+)\n", cell):
            step = steps[int(found[1])]
            for mistake in step.mistakes:
                code += [SAVE, step.in_notebook(with_mistake(step.solved, mistake.code.text))]
                code.append(RESTORE)
                wanted.append(f"✗ Step {step.step} is not right yet.")
                messages.append(mistake.message)
            wanted.append(f"✓ Step {step.step} is right.")
        code.append(cell)
    blank.cells = list(map(new_code_cell, code))
    run(blank, colab, tmp_path, installed)

    said = printed(blank)
    assert re.findall(r"[○✗✓] Step [^.]*\.", "\n".join(said)) == wanted
    refusals = [text for text in said if "✗ Step" in text]
    assert [m for m, text in zip(messages, refusals, strict=True) if m not in text] == []
    assert said[-1] == f"Steps that are right: {len(steps)} of {len(steps)}.\n"


@pytest.mark.parametrize("lab", LABS)
def test_students_get_no_result_or_model_answer(built, lab):
    blank, solved = notebooks(built, lab)
    page = built.soup(output(lab, ""))
    assert not [cell for cell in blank.cells if cell.get("outputs")]
    assert not page.select(".cell-output, .model-answer, .mistake")
    text = "\n".join(cell.source for cell in blank.cells)
    assert not re.search(r"\\q\{|\{\{<|:::|#\||# given|# blank|NOTEBOOK|<span|<div", text)
    answers = [c.source for c in solved.cells if c.source.startswith("**Model answer.**")]
    assert len(answers) == text.count("**Your answer:**") == len(page.select(".your-answer"))
    public = " ".join(re.findall(r"\w+", f"{text} {page.main.get_text(' ')}"))
    for answer in answers:
        assert " ".join(re.findall(r"\w+", answer)[2:22]) not in public
