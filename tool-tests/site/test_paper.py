"""The rules of a handout hold for lessons that are not ours, on A4."""

import re

import pytest
from paper_rules import broken_listings, sparse_pages, stray_figures
from small import SmallCourse
from support import pdf_pages

from coursetools.outputs.handout import Handouts
from coursetools.project import Project
from coursetools.render.build import checked, site_of

PROSE = "The plants in the north bed grew taller than those in the south bed did. " * 5 + "\n\n"
TOP = "---\ntitle: 'Week {}: Beds'\nnumbers: marked\n---\n\n"


def figure(name, height):
    return (
        f"```{{python}}\n#| label: fig-{name}\n#| echo: false\n#| fig-cap: 'Bed {name}.'\n"
        "#| fig-alt: 'A line.'\nimport matplotlib.pyplot as plt\n"
        f"plt.subplots(figsize=(6.4, {height}))[1].plot([0, 1]);\n```\n\n"
        "::: figure-text\nThe line rises.\n:::\n\n"
    )


def code(name, lines):
    return "\n".join(f"{name}_{line} = {line}" for line in range(lines))


def chunk(name, lines):
    return f"```{{python}}\n{code(name, lines)}\n```\n\n"


LESSONS = {
    "weeks/07-crowded": f"{PROSE * 4}Compare @fig-a with what follows.\n\n{PROSE * 9}"
    + f"{figure('a', 4.8)}{figure('b', 7)}{figure('c', 2)}Now @fig-c.\n\n{chunk('short', 30)}"
    + f"{figure('d', 4)}{PROSE * 3}{{{{< pagebreak >}}}}\n\n{PROSE * 11}"
    + f"{figure('e', 2)}That is all.\n",
    "weeks/08-long": f"{PROSE * 6}{figure('a', 4)}{chunk('long', 70)}{figure('b', 2)}"
    + "```{=typst}\n#block(inset: 4pt)[\n```\n\nIn a box.\n\n```{=typst}\n]\n```\n\nThe end.\n",
}


@pytest.fixture(scope="module")
def printed(once, shared_folder):
    def make():
        course = SmallCourse(shared_folder / "paper").without_look_up()
        course.edit("_quarto.yml", "papersize: us-letter", "papersize: a4")
        for name, text in LESSONS.items():
            course.write(f"{name}.qmd", TOP.format(name[7]) + text)
        project = Project(course.root)
        site = site_of(project, checked(project, [f"{name}.qmd" for name in LESSONS]))
        files = site.make([Handouts()], lambda address: address[:-4] in LESSONS)
        return [pdf_pages(files[f"{name}.pdf"]) for name in LESSONS]

    return once("two handouts on A4", make)


def test_figures_that_crowd_each_other_stay_by_their_text(printed):
    pages = printed[0]
    assert "".join(pages).count("What the figure shows") == 5
    assert [*stray_figures(pages), *broken_listings(pages, [code("short", 30)])] == []
    assert list(sparse_pages(pages)) == []


def test_no_figure_is_inside_a_listing_that_is_longer_than_a_page(printed):
    text = "\n".join(line for page in printed[1] for line in page.splitlines()[1:-1])
    assert broken_listings(printed[1], [code("long", 70)]) != []
    assert broken_listings([text], [code("long", 70)]) == []
    assert re.search(r"Figure1\.Bed.*long_0=.*long_69=.*Figure2\.Bed", "".join(text.split()))
