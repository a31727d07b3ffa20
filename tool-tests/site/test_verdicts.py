"""What readers get of a question's key and of its reasons' verdicts."""

import json

from questions import REASONS, question
from small import SmallCourse, hidden


def test_readers_get_each_verdict_once_and_no_key(tmp_path, plain):
    course = SmallCourse(tmp_path / "course").after(plain).without_look_up()
    week = course.root / "weeks/02-asked.qmd"
    code = hidden(
        "from coursestats import BinomialSample\nk, n = 2, BinomialSample(2, 2 + 2 + 1).n"
    )
    keyed = question(1, "BinomialSample(k, n).mle", reasons=REASONS)
    week.write_text(f'---\ntitle: "Week 2: Asked"\nquestion: Where?\n---\n\n{code}{keyed}')
    assert (done := course.call("build")).returncode == 0, done.stderr
    built = course.root / "_site/weeks" / week.name
    page = built.with_suffix(".html").read_text()
    cells = json.loads(built.with_suffix(".ipynb").read_text())["cells"]
    notebook = "".join("".join(cell["source"]) for cell in cells)
    assert "<strong>(b) Correct.</strong> The <em>sample</em>" in page
    assert "<strong>(a) No.</strong> Upside down." in page
    assert "**(b) Correct.** The *sample*" in notebook
    for text in (page, notebook):
        assert "BinomialSample(k, n).mle" not in text
        assert text.rindex("Solution") < text.rindex("Upside down")
