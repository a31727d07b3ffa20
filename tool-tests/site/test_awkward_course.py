"""Input that stock Quarto gets wrong must come out right, in both kinds of render."""

import json
import re
import zipfile

import pdfplumber
import pytest
from answer_boxes import BOX, keys_in, self_check
from bs4 import BeautifulSoup
from pdf_layout import layout_faults
from small import PRELUDE, SmallCourse
from support import pdf_links, pdf_pages

TITLE = "R&D <b> #1 Café $5 @you *all*"
URL = "https://example.org/stats/fall"
WEEK = r"""---
title: "Week 2: Awkward"
subtitle: With $\pi$
---

```{python}
#| include: false
import numpy as np
from coursestats import BinomialSample
from figures_src.likelihood import kernel_curve
sample = BinomialSample(k=2, n=5)  # given
n = sample.n
```

## About $\pi$ {#about}

Backslash maths \(n^{10} = 9{,}765{,}625\) and \q{40\%}{sample.mle} work;
see @sec-end. <!-- SECRET comment -->
Go [home](../index.qmd#lessons), to [the draft](03-draft.qmd), or to [its handout](03-draft.pdf).

- \q{5}{n}

In brackets: \q{(5)}{n}, and $\text{\q{40\%}{sample.mle} of it}$.

::: hidden
SECRET aside.
:::

::: self-check
Why?

::: choices
Lead-in.

- [x] Yes
  - First reason.
  - Second reason.
- [ ] No
  - Third reason.
:::

::: hint
Think.
:::

::: solution
So.
:::
:::

```{python}
#| label: fig-shown
#| echo: false
#| fig-cap: 'The pilot''s \q{40\%}{sample.mle}'
#| fig-alt: 'The pilot''s "peak" & <more> is at \q{40\%}{sample.mle}'
kernel_curve(sample, [sample.mle])
```

::: figure-text
A hill.
:::

```{python}
rng = np.random.default_rng(7)  # given
print("draw", rng.random())
```

::: content-hidden
::: self-check
SECRET question.

::: hint
SECRET hint.
:::

::: solution
SECRET solution.
:::
:::

```{python}
kernel_curve(sample, [sample.mle], "SECRET")
```
:::

## Answers {.content-hidden}

SECRET section.

### Below it

SECRET subsection.

## Other ways to hide

::: notes
SECRET notes.
:::

::: {.content-visible when-profile="instructor"}
SECRET profile, with [a file](/coursestats/data/grades.csv).
:::

<div hidden>SECRET division.</div>

Seen [SECRET span]{style="display: none"} and `SECRET`{.content-hidden}.

```{.text .hidden}
SECRET listing
```

```{=html}
<p><!-- SECRET raw comment --></p>
```

```{python}
#| include: false
from coursestats.exam import key
print(key, "SECRET")
```

::: {.callout-note}
STEPS
:::

| Row |
| --- |
ROWS

: A long table {#tbl-long}

## The end {#sec-end}

{{< terms kernel >}}

A [term](/glossary/index.qmd#kernel).
""".replace("STEPS", "\n\n".join(["A step."] * 70)).replace("ROWS", "\n".join(["| A row |"] * 60))

KEYS = (
    PRELUDE
    + f"::: hidden\n{self_check('x = k / (n + 1 / n)', BOX)}:::\n\n"
    + self_check("x = k / n", BOX, r"With \q{5}{n} asked: \q{2}{k}", r"Again: \q{40\%}{x}")
    + f"::: {{.content-hidden when-profile=x}}\n{self_check('x = k / (n - 1 / n)', BOX)}:::\n\n"
    + f"::: content-hidden\n{self_check('x = (k + 1 / n) / n', BOX)}:::\n\n"
    + self_check("x = (k + 1) / (n + 2)", BOX)
)


COMMANDS = [pytest.param(c, marks=pytest.mark.xdist_group(c)) for c in ("build", "quarto render")]


@pytest.fixture(scope="module", params=COMMANDS)
def awkward(request, tmp_path_factory, plain):
    course = SmallCourse(tmp_path_factory.mktemp("awkward") / "my café course").after(plain)
    escaped = re.sub(r"([<$@*])", r"\\\1", TITLE)
    course.edit("_quarto.yml", "title: ", f"title: '{escaped}' # ")
    course.edit("_quarto.yml", "# site-url: ", f"site-url: {URL} # ")
    course.edit("_quarto.yml", "papersize: ", "papersize: a4 # ")
    course.edit("glossary/terms.yml", "name: Kernel", "name: 'A & B <i> #set _x_ é'")
    course.write(
        "weeks/03-draft.qmd", "---\ntitle: 'Week 3: SECRET'\ndraft: true\n---\nSECRET 0.5\n"
    )
    course.write("weeks/10-later.qmd", "---\ntitle: 'Week 10: Later'\n---\nText.\n")
    encoding = "utf-8-sig" if request.param == "build" else "utf-8"
    (course.root / "weeks/02-awkward.qmd").write_text(WEEK, encoding=encoding, newline="\r\n")
    course.edit("glossary/terms.yml", "meaning: ", "meaning: See [home](/index.qmd). ")
    course.write("keys.qmd", KEYS)
    course.write(".gitignore", "exam.qmd")
    course.write("coursestats/exam.py", "key = 'SECRET'")
    for path in ("exam.qmd", "private/a.qmd", ".env", "coursestats/data/grades.csv"):
        course.write(path, "---\ntitle: SECRET\n---\n")
    course.write("_site/.htaccess", "Mine")
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("QUARTO_PROFILE", "instructor")
        course.write("_quarto-instructor.yml", "subtitle: SECRET")
        done = course.run(*request.param.split())
    assert done.returncode == 0, done.stdout + done.stderr
    course.html = BeautifulSoup(course.read("_site/weeks/02-awkward.html"), "html.parser")
    course.pdf = course.site / "weeks/02-awkward.pdf"
    course.text = "\n".join(pdf_pages(course.pdf))
    return course


def test_backslash_maths_and_marks_come_out(awkward):
    assert "n^{10} = 9{,}765{,}625" in [tex.text for tex in awkward.html.select("annotation")]
    assert "9,765,625 and 40% work" in awkward.text
    assert "The pilot’s 40%" in awkward.text
    assert awkward.html.select_one("main img")["alt"] == 'The pilot\'s "peak" & <more> is at 40%'
    assert awkward.html.select_one("#about li").get_text(strip=True) == "5"


@pytest.mark.parametrize(
    "text", ["(5)", "40% of it", "Lead-in.", "Second reason.", "see The end", "Seen and"]
)
def test_no_words_are_lost_in_either_format(awkward, text):
    assert text in " ".join(awkward.html.main.get_text().split())
    assert text in " ".join(awkward.text.split())


def test_both_formats_show_the_same_draw(awkward):
    [draw] = re.findall(r"draw 0\.\d+", awkward.html.get_text())
    assert draw in awkward.text


def test_drafts_comments_and_hidden_blocks_leave_nothing(awkward):
    files = [path for path in awkward.site.rglob("*") if path.is_file()]
    assert not [path for path in files if "03-draft" in path.name]
    assert not [path for path in files if re.search(b"SECRET|03-draft", path.read_bytes())]
    with zipfile.ZipFile(*awkward.site.glob("downloads/*.whl")) as wheel:
        assert "coursestats/__init__.py" in wheel.namelist()
        assert not [name for name in wheel.namelist() if b"SECRET" in wheel.read(name)]
    assert len([path for path in files if path.suffix == ".svg"]) == 1
    assert "SECRET" not in awkward.text + "".join(pdf_pages(awkward.site / "downloads/course.pdf"))
    assert "to the draft, or to its handout" in awkward.html.get_text()


def test_the_owners_file_in_the_site_is_kept(awkward):
    assert awkward.read("_site/.htaccess") == "Mine"


def test_notebooks_install_the_current_wheel_by_an_address_that_stays(awkward):
    [wheel] = awkward.site.glob("downloads/*.whl")
    assert f"%pip install -r {URL}/downloads/coursestats.txt" in awkward.read(
        "_site/weeks/02-awkward.ipynb"
    )
    assert awkward.read("_site/downloads/coursestats.txt") == f"{URL}/downloads/{wheel.name}\n"


def test_handout_links_use_the_sites_address(awkward):
    assert pdf_links(awkward.pdf) == {
        f"{URL}/index.html",
        f"{URL}/index.html#lessons",
        f"{URL}/glossary/index.html#kernel",
    }


def test_names_stay_text(awkward):
    assert TITLE in awkward.text
    assert "A & B <i> #set _x_ é" in awkward.text
    assert awkward.html.select_one(".vocabulary dt a").text == "A & B <i> #set _x_ é"
    assert awkward.html.select_one(".sidebar-title").get_text(strip=True) == TITLE


def test_a_long_callout_or_table_loses_nothing_on_a4(awkward):
    assert awkward.text.count("A step.") == 70
    assert awkward.text.count("A row") == 60
    assert list(layout_faults(awkward.pdf)) == []
    with pdfplumber.open(awkward.pdf) as pdf:
        assert round(pdf.pages[0].width) == 595


def test_the_404_page_needs_no_assets_under_a_subpath(awkward):
    page = BeautifulSoup(awkward.read("_site/404.html"), "html.parser")
    assert [tag["href"] for tag in page.select("[href], [src]")] == ["data:,", f"{URL}/"]
    assert page.a.text == TITLE


def test_weeks_are_listed_in_order(awkward):
    links = [link.get_text(strip=True) for link in awkward.html.select("#quarto-sidebar a")]
    assert [text for text in links if text.startswith("Week ")] == [
        "Week 2: Awkward",
        "Week 10: Later",
    ]
    index = json.loads(awkward.read("_site/search.json"))
    assert awkward.html.select_one("#about h2 .visually-hidden").text == "π"
    assert "About π" in [entry["section"] for entry in index]


def test_boxes_with_the_same_digits_keep_their_own_keys(awkward):
    assert keys_in(awkward.read("_site/keys.html")) == [
        ("0.4", 2 / 5, False),
        ("2", 2, True),
        ("40%", 2 / 5, False),
        ("0.4", 2 / 4.8, False),
        ("0.4", 3 / 7, False),
    ]
