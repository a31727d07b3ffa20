"""The manual's examples work as they are written."""

import json
import re

from support import ROOT


def example(page, language, holding=""):
    manual = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return next(c for c in re.findall(rf"(?s)```{language}\n(.*?)```", manual) if holding in c)


def test_each_link_in_the_manual_has_its_file_and_heading():
    def prose(page):
        return re.sub(r"(?ms)^(```+).*?^\1$", "", page.read_text(encoding="utf-8"))

    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.*)", prose(page))
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")]:
        text = re.sub(r"`.*?`", "", prose(page))
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / path if path else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (page, anchor)


def test_the_guides_page_passes_the_checks_and_follows_its_data(whole_course):
    whole_course.write("topics/commutes.csv", example("guide.md", "csv") + ",\n")  # as Excel does
    manual = (ROOT / "docs/guide.md").read_text(encoding="utf-8")
    whole_course.write("topics/commutes.qmd", re.search(r"(?s)````markdown\n(.*?)````", manual)[1])
    assert whole_course.check("topics/commutes.qmd") == []
    whole_course.edit("topics/commutes.csv", "41", "47")
    assert whole_course.check("topics/commutes.qmd") != []


def test_the_formula_passes_the_checks(whole_course):
    whole_course.write("reference/16-odds.yml", example("entries.md", "yaml"))
    assert whole_course.check("reference/16-odds.yml") == []


def test_the_explorer_has_its_frames():
    names = {}
    exec(example("writing.md", "python", "Explorer"), names)
    [readout] = json.loads(names["counts"](3, 0.5).explorer.to_json())["readout"]
    assert readout["cells"][4] == "The chance of no successes is 0.125."


def test_the_points_verify_their_equation(whole_course):
    whole_course.write("algebra/mine.py", example("algebra.md", "python"))
    tex = re.search(r"These verify `(.*)`", (ROOT / "docs/algebra.md").read_text("utf-8"))[1]
    whole_course.write("mine.qmd", f"---\ntitle: T\n---\n\n$${tex}$$ {{check=mine.totals}}\n")
    assert whole_course.check("mine.qmd") == []
    whole_course.edit("mine.qmd", "= n", "= n^2")
    assert len(whole_course.check("mine.qmd")) == 1


def test_the_lab_passes_the_checks(whole_course):
    manual = (ROOT / "docs/labs.md").read_text(encoding="utf-8")
    whole_course.write("labs/mine.qmd", re.search(r"(?s)````markdown\n(.*?)````", manual)[1])
    assert whole_course.check("labs/mine.qmd") == []
