"""Every output shows the tree that was checked, and an output is one module and a line."""

import json
import re

import pdfplumber
import pytest
from small import PRELUDE, SmallCourse
from support import pdf_pages

from coursetools.outputs import OUTPUTS
from coursetools.outputs.output import TextFiles
from coursetools.project import Project
from coursetools.render.build import build

pytestmark = pytest.mark.xdist_group("odd")
WEEK = (
    PRELUDE.replace("A page", "'Week 2: Odd'\nsubtitle: On {{< meta course.lms >}}")
    + r"""## First

Steps:
- Ask \q{5}{n} students.
- Count "yeses" -- twice.[^a]

[^a]: A note.

Galton had [928]{.fact} children.

::: fact
He paid 500 pounds.
:::

See @tbl-a, @thm-a, @eq-a and @fig-photo. <!-- SECRET -->

::: {.callout-tip title="In {{< meta course.lms >}}"}
A tip.
:::

::: {#thm-a}
It holds.
:::

$$ a = b $$ {#eq-a}

| Row |
| --- |
| $|a|$ |

: Rows {#tbl-a}

![A photo](<../my café photo.png>){#fig-photo fig-alt="Red"}

```{python}
#| eval: false
print("never run")
```

```{python}
#| output: asis
#| echo: false
print("**Printed** words")
```

{{< include /_part.qmd >}}

::: {.content-visible when-format="typst"}
Paper only.
:::
"""
)


class Titles(TextFiles):
    def addresses(self, project):
        return ["titles.txt"]

    def inputs(self, site, address):
        return "\n".join(site.project.page(p).meta.get("title").text for p in site.report.pages)


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    from PIL import Image

    course = SmallCourse(tmp_path_factory.mktemp("odd") / "course").without_look_up()
    Image.new("RGB", (60, 40), "red").save(course.root / "my café photo.png")
    course.write("weeks/02-odd.qmd", WEEK)
    course.write(
        "_part.qmd", "## Gone {.hidden}\n\nSECRET\n\n## Part\n\n```{python}\nprint(k)\n```"
    )
    course.write("index.qmd", "---\ntitle: Home\n---\n[All titles](titles.txt)\n")
    fonts = "text-font: Georgia\nheading-font: source sans 3\nprint-font: New Computer Modern\n"
    course.write("theme.yml", fonts + "accent: '#aa0000'\ntext-size: 20")
    course.write("_quarto.yml", course.read("_quarto.yml") + "format: {html: {toc-title: Mine}}\n")
    assert "Link only to what exists" in course.check("index.qmd")[0]
    OUTPUTS.append(Titles())
    try:
        build(Project(course.root))
    finally:
        OUTPUTS.pop()
    return course


def shown(course):
    cells = json.loads(course.read("_site/weeks/02-odd.ipynb"))["cells"]
    printed = [output["text"] for cell in cells for output in cell.get("outputs", [])]
    texts = {
        "web": course.soup("weeks/02-odd").main.get_text(),
        "paper": " ".join(pdf_pages(course.site / "weeks/02-odd.pdf")),
        "notebook": " ".join([*(cell["source"] for cell in cells), *printed]).replace("*", ""),
    }
    return {name: " ".join(text.split()) for name, text in texts.items()}


@pytest.mark.parametrize(
    "words",
    [
        "On Blackboard",
        "In Blackboard",
        "Count “yeses” – twice.",
        "A note.",
        "Galton had 928 children. He paid 500 pounds.",
        "See Table 1, Theorem 1, Equation 1 and Figure 1.",
        'print("never run")',
        "Printed words",
        "print(k)",
    ],
)
def test_each_output_has(odd, words):
    assert [name for name, text in shown(odd).items() if words not in text] == []


def test_each_output_leaves_out_what_is_not_for_it(odd):
    texts = shown(odd)
    assert [name for name in texts if re.search(r"SECRET|Gone|\{\{|\{=", texts[name])] == []
    assert [name for name in texts if "Paper only" in texts[name]] == ["paper"]


def test_what_the_checker_took_for_a_list_is_one(odd):
    assert odd.soup("weeks/02-odd").select_one("#first li").text == "Ask 5 students."


def test_a_new_output_is_published_and_can_be_linked_to(odd):
    assert odd.read("_site/titles.txt") == "Home\nWeek 2: Odd"
    assert odd.soup("index").main.select_one("a[href='titles.txt']")


def test_the_instructors_choices_overrule_the_tools(odd):
    assert odd.soup("weeks/02-odd").select_one("#toc-title").text == "Mine"
    sheet = odd.site / odd.soup("index").select_one("#quarto-bootstrap")["href"]
    assert re.search(r"--accent: ?#a(a000)?0", sheet.read_text(encoding="utf-8"))
    for name in ("weeks/02-odd.pdf", "downloads/course.pdf"):
        with pdfplumber.open(odd.site / name) as pdf:
            letters = [letter for page in pdf.pages for letter in page.chars]
        assert (0.67, 0, 0) in {
            tuple(round(c, 2) for c in x["non_stroking_color"]) for x in letters
        }
        assert not [letter for letter in letters if "LibertinusSerif" in letter["fontname"]]


def test_a_font_that_the_theme_replaces_is_not_fetched_ahead(odd):
    ahead = [link["href"].rpartition("/")[2] for link in odd.soup("index").select("[rel=preload]")]
    assert ahead == ["source-sans-3-latin-wght-normal-common.woff2"]
