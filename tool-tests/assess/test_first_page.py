"""A form's first page is blank only if the first problem cannot fit there, and then says so."""

import pytest
from support import pdf_pages

from coursetools.reading.tree import words
from coursetools.render.typesetting import Printed, call, typeset
from coursetools.settings import Theme

ABOUT = {"form": "Form A", "key": False, "title": "Quiz", "lang": "en", "paper": "a4", "code": "1"}
ABOUT |= {"course": "Course", "facts": "Facts", "names": ["Name", "Number"]}
ABOUT |= {"instructions": ["Think."] * 3}


@pytest.mark.parametrize(("room", "says"), [(380, "Problem 1"), (590, "start on the next page")])
def test_a_tall_first_problem(tmp_path, room, says):
    plan = [{"points": "2 points", "parts": [{"name": "", "room": room}]}] * 2
    text = [{"t": "Para", "c": words("Some words.")}]
    form = Printed("exam.typ", ABOUT, [call("questions", *[text] * 6, plan=plan)], Theme())
    [pdf] = typeset([form])
    (tmp_path / "form.pdf").write_bytes(pdf)
    assert says in pdf_pages(tmp_path / "form.pdf")[0]
