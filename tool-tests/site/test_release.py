"""A reordered term, released by date. Words planted in what is held back reach no file."""

import base64
import io
import json
import re
import shutil
import zipfile
import zlib
from datetime import date

import pytest
from small import SmallCourse, rendered
from support import pdf_pages

from coursetools.project import Project
from coursetools.render.build import folder_of, previewed
from coursetools.render.web_pages import WebPages

pytestmark = pytest.mark.xdist_group("release")

TERM = """\
start: 2090-01-02
release: by-date
time-zone: UTC
solutions: 7 days later
weeks:
  - lesson: 05-first
    release: now
  - [07-later, extra.qmd]
"""
FIRST = r"""---
title: "Week 5: First"
subtitle: Before week 7
needs: [07-later]
---

```{python}
#| include: false
from coursestats import BinomialSample
from figures_src import likelihood
sample = BinomialSample(k=3, n=10)  # given
word = "ZZhidden"
key = 7351 / 8
```

## Idea

[Week 7](07-later.qmd#there) and week 3 follow. The answer is drawn in @fig-answer.

```{python}
#| label: fig-open
#| echo: false
#| fig-cap: "Week 7's curve, for $\\pi$."
#| fig-alt: 'A hill, as in week 7.'
likelihood.kernel_curve(sample, [sample.mle])
```

{{< formulas binomial-kernel >}}

::: {.self-check #check-one title="From week 7"}
Which is asked?

::: choices
- [ ] The first option.
  - No. ZZwrong.
- [x] The second option.
  - Right. ZZright.
:::

::: hint
A kept hint.
:::

::: solution
ZZsolution, with [a file](ZZworked.csv).[^note]

```{python}
from figures_src import worked
print("ZZcode".upper(), word, worked.WORD, open("answers.txt").read())
```

```{python}
#| label: fig-answer
#| echo: false
#| fig-cap: 'ZZcaption.'
#| fig-alt: 'ZZalt.'
likelihood.kernel_curve(sample, [sample.mle], "ZZaxis")
```
:::
:::

[^note]: ZZfootnote.

::: {.self-check #check-two title="Typed"}
What is it?

::: answers
- The value: \q{918.875}{key}
:::

::: hint
Think.
:::

::: solution
ZZsecond.
:::
:::

```{python}
print("after", sample.n > sample.k)
```

## Looking ahead {#ahead}

See also the [glossary](/glossary/index.qmd).
"""
LATER = """---
title: "Week 7: Later"
subtitle: YYsubtitle
aliases: [/YYold.html]
---

## YYheading {#there}

YYprose, with [a file](YYdata.csv).

{{< formulas binomial-kernel >}}

```{python}
from figures_src import later
print(later.WORD)
```
"""
FILES = {
    "term.yml": TERM,
    "weeks/05-first.qmd": FIRST,
    "weeks/07-later.qmd": LATER,
    "weeks/03-out.qmd": "---\ntitle: 'Week 3: Left out'\n---\n\n[See](05-first.qmd#fig-answer).",
    "extra.qmd": "---\ntitle: Homework\n---\n\nYYhomework.",
    "labs/07-later.qmd": "---\ntitle: A lab\n---\n\nYYlab.",
    "weeks/YYdata.csv": "YYcsv\n",
    "weeks/ZZworked.csv": "ZZcsv\n",
    "weeks/answers.txt": "ZZread",
    "figures_src/later.py": "WORD = 'YYmodule'\n",
    "figures_src/worked.py": "WORD = 'ZZmodule'\n",
}
PLANTED = re.compile(r'(?:YY|ZZ)[A-Za-z]+|918\.875|data-key=|"reason-right|☒|Correct\.')


def contents(site):
    """Each file's name and bytes, with the text of PDFs and of whatever is packed."""
    found = {}
    for file in filter(lambda path: path.is_file(), site.rglob("*")):
        parts = [file.name.encode(), raw := file.read_bytes()]
        if file.suffix == ".pdf":
            parts = [parts[0], *map(str.encode, pdf_pages(file))]
        elif file.suffix == ".whl":
            wheel = zipfile.ZipFile(io.BytesIO(raw))
            parts = [wheel.read(name) for name in wheel.namelist() if "RECORD" not in name]
        elif file.suffix == ".ipynb":
            parts = [re.sub(rb'"image/png": "[^"]*"', b"", raw)]
            packed = re.findall(rb"'''\\n(.*?)'''", raw)
            parts += [zlib.decompress(base64.b64decode(p.replace(b"\\n", b""))) for p in packed]
        if not file.is_relative_to(site / "site_libs") and file.suffix != ".woff2":
            found[file.relative_to(site).as_posix()] = b"\n".join(parts).decode(errors="replace")
    return found


def planted(files):
    return {word for text in files.values() for word in PLANTED.findall(text)}


@pytest.fixture(scope="module")
def term(tmp_path_factory, plain):
    """Built with everything out, and then, in the same folder, as on the first day."""
    course = SmallCourse(tmp_path_factory.mktemp("release")).after(plain)
    for path, text in FILES.items():
        course.write(path, text)
    course.edit("_quarto.yml", "render: []", "render: [/labs/]")
    course.edit("_quarto.yml", "# site-url", "site-url")
    course.edit("glossary/terms.yml", "week: 5", "week: 7")
    course.edit(
        "reference/formulas.yml",
        "Multiply.",
        "As in week 5, [and later](/weeks/07-later.qmd#there).",
    )
    course.build("--today", "16 Jan 2090")
    course.late = contents(course.site)
    done = course.build("--today", "2090-01-02")
    course.said, course.redone = done.stdout, rendered(done)
    course.early = contents(course.site)
    return course


def test_on_its_day_all_that_was_planted_is_out(term):
    words = set(PLANTED.findall(" ".join([*FILES, *FILES.values()])))
    assert words | {"ZZCODE", "data-key=", '"reason-right', "Correct."} <= planted(term.late)


def test_before_its_day_nothing_is_in_any_file(term):
    assert {name: found for name, t in term.early.items() if (found := PLANTED.findall(t))} == {}
    assert [name for name in term.early if "07-later" in name or "fig-answer" in name] == []
    assert [name for name, text in term.early.items() if "07-later" in text] == []


@pytest.mark.parametrize(
    "name", ["weeks/05-first.html", "weeks/05-first.pdf", "weeks/05-first.ipynb", "search.json"]
)
def test_the_question_stays_with_its_date_and_the_terms_labels(term, name):
    text = " ".join(term.early[name].split())
    for words in (
        *("Week 1: First", "The second option.", "A kept hint.", "drawn in the solution"),
        "Solutions come out on Mon 9 Jan 2090.",
        *("Before week 2", "From week 2", "Week 2’s curve", "Next is Week 2: Later."),
        "Week 2 and the lesson “Left out” follow.",
    ):
        assert words in re.sub(r"</?span[^>]*>", "", text).replace("2's", "2’s")
    assert not re.search("(?i)week [357]", text)


def test_the_navigation_the_book_and_the_entries_follow(term):
    page = term.soup("weeks/05-first")
    assert page.title.text.startswith("Week 1: First")
    sidebar = [" ".join(item.text.split()) for item in page.select("#quarto-sidebar .menu-text")]
    assert sidebar[1:5] == ["Weeks", "Week 1: First", "Further reading", "Left out"]
    late = term.late["weeks/05-first.html"]
    assert late.index("Week 2: Later") < late.index("Homework") < late.index("Further reading")
    book = term.late["downloads/course.pdf"]
    assert book.index("Week 1: First") < book.index("Week 2: Later") < book.index("Left out\n")
    assert "Introduced in Week 2" in " ".join(term.visible_text("glossary/index").split())
    assert (
        json.loads(term.read("_site/reference/formulas.json"))[0]["derivation"]
        == "As in week 1, and later."
    )


def test_a_notebook_without_its_solutions_still_has_what_it_needs(term):
    cells = json.loads(term.read("_site/weeks/05-first.ipynb"))["cells"]
    code = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")
    assert "sample = BinomialSample(k=3, n=10)" in code
    assert cells[-2]["outputs"][0]["text"] == "after True\n"


def test_another_day_with_the_same_release_does_no_work_and_notes_the_order_once(term):
    again = term.build("--today", "2090-01-04")
    assert again.stderr == ""
    assert again.stdout.count("05-first needs 07-later") == term.said.count("note:") == 1
    assert "The next is weeks/07-later.qmd, on Mon 9 Jan 2090" in term.said


def test_a_release_redoes_only_the_handouts_that_it_changes(term):
    handouts = [name for name in term.redone if name.startswith("weeks/") and name[-4:] == ".pdf"]
    assert handouts == ["weeks/05-first.pdf"]


def test_an_author_previews_what_is_unreleased_away_from_the_site(term):
    project = previewed(term.root, None)
    page = WebPages().make(project, ["weeks/07-later.qmd"])["weeks/07-later.html"]
    assert b"YYprose" in page
    day = date(2090, 1, 9)
    assert "_site" not in {folder_of(project, None), folder_of(previewed(term.root, day), day)}


def test_plain_quarto_gives_the_same_site(term):
    assert Project(term.root).held  # the real day is before the term
    shutil.rmtree(term.site)
    done = term.run("quarto", "render")
    assert done.returncode == 0, done.stdout + done.stderr
    for folder in (term.site, term.root / ".course/quarto"):
        now = contents(folder)
        assert planted(now) == set()
        same = [name for name in term.early if name.startswith(("weeks/", "search", "glossary/"))]
        assert [name for name in same if now[name] != term.early[name]] == []


def test_a_day_that_could_be_two_is_refused(term):
    assert "--today: `2/1/2090` is ambiguous" in term.call("build", "--today", "2/1/2090").stderr


def test_a_fault_that_only_a_render_finds_does_not_wait_for_its_day(term):
    hidden = "\n[Away](#gone)\n\n::: content-hidden\n## Gone {#gone}\n:::\n"
    term.write("weeks/07-later.qmd", LATER + hidden)
    done = term.call("build", "--today", "2090-01-02")
    term.write("weeks/07-later.qmd", LATER)
    assert done.returncode == 1
    assert re.search(
        r"07-later.qmd:\d+: the link to #gone lands nowhere", done.stdout + done.stderr
    )
