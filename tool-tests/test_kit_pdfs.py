"""A kit on paper: its slides, its class sheet and the instructor's plan."""

import io
import re
from datetime import date

import pdfplumber
import pytest
from pdf_layout import layout_faults
from small import SmallCourse
from support import pdf_pages

from coursetools.kits.plan import plan as plan_of
from coursetools.kits.reading import read_kit
from coursetools.outputs.kit_pdfs import Plans, SlidePdfs, Worksheets
from coursetools.project import Project
from coursetools.render.build import checked, site_of
from coursetools.source import Faults
from coursetools.store import Store

KIT = "slides/05-coins.qmd"
SLIDES, SHEET, PLAN = (f"{folder}/05-coins.pdf" for folder in ("slides", "worksheets", "plans"))
ODD = "Tom & Jo’s ] #panic() <b> @x // y"
# All that is private has the word zebra in it, or the letter ζ.
SOURCE = r"""---
title: 'Coins & "dice"'
kit: true
---

```{python}
#| include: false
from coursestats import BinomialSample
from figures_src.likelihood import kernel_curve
pilot = BinomialSample(k=2, n=1 + 2 + 2)
```

::: notes
Bring a zebra.
:::

# Guessing {minutes=1}

## Tom & Jo's \] \#panic() \<b\> \@x // y {minutes=2.5}

::: steps
First we see \q{2}{pilot.k} heads, as in [week 5](/weeks/05-coins.qmd).

Then we estimate $\hat\pi$.
:::

::: notes
Say zebra-note and $\zeta$.
:::

::: mistake
A zebra-mistake.
:::

## A curve {.longer minutes=20}

```{python}
#| label: fig-hill
#| fig-alt: A hill.
kernel_curve(pilot, [])
```

::: notes
Point at the zebra-hill.
:::

## Which is it? {#vote .cut minutes=4}

::: choices
- [ ] A horse
  - No. Zebra-mane.
- [x] A donkey
  - Right. Zebra-ears.
:::

::: notes
Zebra-vote.
:::

# Working {minutes=1}

## Count them {#count minutes=8}

How many flips were there?

{{< formulas binomial-kernel >}}

::: solution
Zebra-solution: \q{5}{pilot.n}.

```{python}
#| label: fig-key
#| fig-alt: A zebra-figure.
kernel_curve(pilot, [])
```
:::

::: notes
Zebra-board.
:::

# Class sheet {.sheet}

::: key-idea
The data are fixed.
:::

{{< formulas binomial-kernel >}}

## Draw on it {room=2}

```{python}
#| label: fig-draw
#| fig-alt: A hill to mark.
kernel_curve(pilot, [])
```

::: solution
Zebra-peak.
:::

## Count again {from=count room=4}

## Choose {from=vote}
"""
TERM = """\
start: 2027-01-11
meets: [Mon, Wed]
time: 9:50-11:05
release: by-date
weeks: [06-dice, 05-coins]
"""


def with_kit(course):
    course.write("weeks/05-coins.qmd", '---\ntitle: "Week 5: Coins"\n---\n\nCoins.\n')
    course.write("weeks/06-dice.qmd", '---\ntitle: "Week 6: Dice"\n---\n\nDice.\n')
    course.write(KIT, SOURCE)
    return course


def printed(course, *kinds, **options):
    project = Project(course.root, Store(course.cache), **options)
    site = site_of(project, checked(project, [KIT]))
    return {
        address: product.files[address]
        for kind in kinds
        for address in kind().addresses(project)
        for product in kind().make({address: kind().inputs(site, address)})
    }


@pytest.fixture(scope="module")
def pdfs(once, shared_folder):
    course = with_kit(SmallCourse(shared_folder / "kit on paper"))
    return once("a kit on paper", lambda: printed(course, SlidePdfs, Worksheets, Plans))


def pages(pdf):
    return [" ".join(text.split()) for text in pdf_pages(pdf)]


def all_that_it_holds(pdf):
    """Its text, its tags with their alt text, and its properties."""
    with pdfplumber.open(io.BytesIO(pdf)) as opened:
        return f"{pages(pdf)} {opened.structure_tree} {opened.metadata}"


def words(pdf):
    """Each word's page, and its place from the top and the middle of the paper."""
    with pdfplumber.open(io.BytesIO(pdf)) as opened:
        return [
            (word["text"], page.page_number, round(word["top"]), round(word["x0"] - page.width / 2))
            for page in opened.pages
            for word in page.extract_words()
        ]


def test_each_slide_is_one_wide_page_with_all_its_steps(pdfs):
    headlines = ["Guessing", ODD, "A curve", "Which is it?", "Working", "Count them"]
    texts = pages(pdfs[SLIDES])
    for number, (headline, text) in enumerate(zip(headlines, texts, strict=True), 1):
        assert headline in text
        assert re.search(rf"\b{number}\b", text)
    assert re.search("First we see 2 heads.*Then we estimate", texts[1])
    assert re.search(r"A\.? A horse B\.? A donkey", texts[3])
    with pdfplumber.open(io.BytesIO(pdfs[SLIDES])) as opened:
        assert {page.width / page.height for page in opened.pages} == {16 / 9}


def test_maths_and_figures_have_alt_text(pdfs):
    assert all(said in all_that_it_holds(pdfs[SLIDES]) for said in ("pi hat", "A hill."))
    assert "A hill to mark." in all_that_it_holds(pdfs[SHEET])


@pytest.mark.parametrize("address", [SLIDES, SHEET])
def test_nothing_private_is_in_a_public_pdf(pdfs, address):
    assert not re.search(r"(?i)zebra|zeta|𝜁|Right\.|☒", all_that_it_holds(pdfs[address]))


def test_a_public_pdf_does_not_depend_on_which_option_is_right(course, pdfs):
    with_kit(course).edit(KIT, "[ ] A horse\n  - No.", "[x] A horse\n  - Right.")
    course.edit(KIT, "[x] A donkey\n  - Right.", "[ ] A donkey\n  - No.")
    assert printed(course, SlidePdfs, Worksheets) == {a: pdfs[a] for a in (SLIDES, SHEET)}


def test_the_plan_has_all_that_is_private_and_what_the_class_sees(pdfs):
    held = all_that_it_holds(pdfs[PLAN])
    private = re.findall(r"(?i)zebra[-\w]*", SOURCE)
    shown = [ODD, "First we see 2 heads", "A hill.", "A horse", "How many flips were there?"]
    assert [text for text in [*private, "zeta", "Answer: B", *shown] if text not in held] == []


def test_the_running_order_adds_up_for_each_length_of_class(pdfs):
    first = pages(pdfs[PLAN])[0]
    rows = [
        "1 Guessing 1 0:00 0:00",
        f"2 {ODD} 2.5 0:01 0:01",
        "3 A curve 20 skip 0:03",
        "4 Vote: Which is it? 4 0:03 0:23 cut",
        "End 0:07 0:27",
    ]
    assert " ".join(rows) in first
    assert "If you are late: skip slide 4, to save 4 minutes." in first
    assert "problem 3 at slide 4" in first
    [second] = [text for text in pages(pdfs[PLAN]) if "Meeting 2: Working" in text]
    assert "5 Working 1 0:00 0:00 6 Board: Count them 8 0:01 0:01 End 0:09 0:09" in second


def test_all_three_follow_the_term(course):
    with_kit(course).write("term.yml", TERM)
    early = Project(course.root, today=date(2027, 1, 11))
    assert SlidePdfs().addresses(early) == Worksheets().addresses(early) == []
    assert Plans().addresses(early.whole) == [PLAN]
    made = printed(course, SlidePdfs, Worksheets, Plans, unreleased=True)
    for pdf in made.values():
        assert set(re.findall(r"(?i)week (\d+)", " ".join(pages(pdf)))) == {"2"}
    plan = " ".join(pages(made[PLAN]))
    assert re.search("Meeting 1: Guessing Mon 18 Jan 2027.*Meeting 2: Working Wed 20 Jan", plan)
    assert "4 Vote: Which is it? 4 9:53 10:13 cut End 9:57 10:17" in plan


def test_the_plan_says_what_to_do_with_too_few_meetings_or_too_many(course):
    project = Project(with_kit(course).root)
    kit = read_kit(site_of(project, checked(project, [KIT])), KIT)
    days = [date(2027, 1, day) for day in (18, 20, 22)]
    addresses = dict.fromkeys(["deck", "pdf", "sheet"], "")
    none, one, two, three = (str(plan_of(kit, days[:n], None, addresses)) for n in range(4))
    assert "Your term" not in none + two
    assert "1 meeting (Mon 18 Jan 2027); the kit fills 2. Set what you cannot reach" in one
    assert "and Fri 22 Jan 2027); the kit fills 2. The spare time" in three


def test_the_sheet_is_alike_on_letter_and_a4_and_fits_both(course, pdfs):
    with_kit(course).edit("_quarto.yml", "papersize: us-letter", "papersize: a4")
    a4 = printed(course, Worksheets)[SHEET]
    assert words(a4) == words(pdfs[SHEET])
    for pdf, size in [(a4, (595, 842)), (pdfs[SHEET], (612, 792))]:
        with pdfplumber.open(io.BytesIO(pdf)) as opened:
            [page] = opened.pages
            assert (round(page.width), round(page.height)) == size
            marks = [mark for kind in page.objects.values() for mark in kind]
            edge = 18  # a quarter of an inch, which a photocopier may not reach
            assert min(mark["top"] for mark in marks) > (842 - 792) / 2 + edge / 2
            assert max(mark["bottom"] for mark in marks) < 792 - edge
            assert max(abs(m[x] - page.width / 2) for m in marks for x in ("x0", "x1")) < 297 - edge


def test_the_sheet_has_no_colour(pdfs):
    with pdfplumber.open(io.BytesIO(pdfs[SHEET])) as opened:
        picture = opened.pages[0].to_image(resolution=60).original.convert("RGB")
    assert max(max(colour) - min(colour) for _, colour in picture.getcolors(1 << 24)) < 3
    assert "Name" in pages(pdfs[SHEET])[0]


def test_spare_space_is_shared_out_in_proportion_to_room(course):
    problems = [f"## Task {{room={cm}}}\n\n::: solution\nYes.\n:::\n\n" for cm in (1, 2, 4, 1)]
    with_kit(course).write(KIT, SOURCE[: SOURCE.index("## Draw on")] + "".join(problems))
    a, b, c, d = (
        top for text, _, top, _ in words(printed(course, Worksheets)[SHEET]) if text == "Task"
    )
    assert (c - b) - (b - a) > 2 * 28.35  # a centimetre is 28.35 pt
    assert (d - c) - (c - b) == pytest.approx(2 * ((c - b) - (b - a)), abs=4)


def fault_of(course, kind):
    with pytest.raises(Faults) as raised:
        printed(course, kind)
    [fault] = raised.value.faults
    return fault.path, fault.line, fault.message


def test_a_sheet_may_have_two_pages_and_no_more(course):
    with_kit(course).edit(KIT, "room=4", "room=19")
    assert len(pages(printed(course, Worksheets)[SHEET])) == 2
    course.edit(KIT, "room=2", "room=19")
    path, line, message = fault_of(course, Worksheets)
    assert (path, line) == (KIT, course.edit(KIT, "# Class sheet", "# Class sheet"))
    assert "past its two pages" in message


@pytest.mark.parametrize(
    ("old", "new", "headline", "says"),
    [
        ("How many flips were there?", "Flips?\n\n" * 14, "## Count them", "too tall"),
        ("#| fig-alt: A hill.", "#| fig-alt: A hill.\n#| fig-height: 7", "## A curve", "too tall"),
        (
            "How many flips were there?",
            f"{'| Heading ' * 12}|\n{'|-' * 12}|\n",
            "## Count them",
            "too wide",
        ),
        ("How many flips were there?", f"$${'a + ' * 20}b$$", "## Count them", "too wide"),
    ],
)
def test_a_slide_that_overflows_is_a_fault_at_its_line(course, old, new, headline, says):
    with_kit(course).edit(KIT, old, new)
    path, line, message = fault_of(course, SlidePdfs)
    assert (path, line) == (KIT, course.edit(KIT, headline, headline))
    assert says in message


def test_a_letter_that_the_fonts_lack_is_a_fault_even_in_a_note(course):
    line = with_kit(course).edit(KIT, "Zebra-vote.", "Zebra-vote 🦓.")
    assert [(f.line, "fonts have no" in f.message) for f in course.faults(KIT)] == [(line, True)]


def test_a_kit_needs_no_sheet(course):
    with_kit(course).write(KIT, SOURCE[: SOURCE.index("# Class sheet")])
    made = printed(course, Worksheets, Plans)
    assert list(made) == [PLAN]
    assert "sheet" not in " ".join(pages(made[PLAN]))


def test_nothing_is_overprinted_or_in_a_margin(pdfs):
    assert [fault for pdf in pdfs.values() for fault in layout_faults(io.BytesIO(pdf), 30)] == []
