"""A cached build gives the same bytes as a clean one, and never loses the last good site."""

import shutil
import subprocess
import zipfile

import pdfplumber
import psutil
import pytest
from small import SmallCourse, rendered
from support import Course, pdf_pages

from coursetools import store

pytestmark = pytest.mark.xdist_group("cache")
WEEK = r"""---
title: "Week 2: Cached"
---

```{python}
from pathlib import Path
from figures_src.extra import WORD
print(WORD, Path("words.csv").read_text())
```

{{< include /_included.qmd >}}

Prose-old. {{< meta course.lms >}} [Later](03-later.qmd).

{{< terms kernel >}}

![A drawing](../drawing.svg){fig-alt="Some words"}
"""
LATER = """---
title: "Week 3: Later"
---

```{python}
from figures_src.later import WORD
print(WORD)
```
"""
PAGE = "weeks/02-cached"


@pytest.fixture(scope="module")
def first_build(tmp_path_factory, plain):
    course = SmallCourse(tmp_path_factory.mktemp("cached") / "course")
    (course.root / "reference/index.qmd").unlink()  # fewer pages, quicker builds
    course.write(f"{PAGE}.qmd", WEEK)
    course.write("weeks/03-later.qmd", LATER)
    course.write("_included.qmd", "Include-old.\n")
    course.write("figures_src/extra.py", "WORD = 'Python-old'\n")
    course.write("figures_src/later.py", "WORD = 'SECRET'\n")
    course.write("words.csv", "Data-old")
    words = '<text y="20" font-family="Libertinus Serif">Drawing-old</text>'
    size = 'width="200" height="30"'
    course.write("drawing.svg", f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{words}</svg>')
    course.after(plain).build()
    return course


@pytest.fixture
def cached(first_build, tmp_path):
    return Course(shutil.copytree(first_build.root, tmp_path / "copy"))


def contents(site):
    files = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): store.digest(path.read_bytes()) for path in files}


def assert_equals_a_clean_build(course):
    incremental = contents(course.site)
    shutil.rmtree(course.root / ".course")
    shutil.rmtree(course.site)
    course.build()
    assert incremental == contents(course.site)


def test_an_edit_to_one_pages_inputs_renders_only_that_page(cached):
    assert cached.build().stderr == ""
    for path, old in {
        f"{PAGE}.qmd": "Prose-old",
        "_included.qmd": "Include-old",
        "figures_src/extra.py": "Python-old",
        "words.csv": "Data-old",
    }.items():
        new = old.replace("old", "new")
        cached.edit(path, old, new)
        assert sorted(rendered(done := cached.build())) == [f"{PAGE}.html", f"{PAGE}.pdf"]
        assert f"Making the book's chapters: {PAGE}/\n" in done.stderr
        assert all(new in cached.read(f"_site/{PAGE}{suffix}") for suffix in (".html", ".ipynb"))
        for pdf in (f"{PAGE}.pdf", "downloads/course.pdf"):
            assert new in "".join(pdf_pages(cached.site / pdf))
    cached.edit("drawing.svg", "Drawing-old", "Drawing-new")
    for path in ("plans/quarter.yml", "unused.svg", "downloads/notes.txt"):  # no page names these
        cached.write(path, "")
    assert sorted(rendered(cached.build())) == [f"{PAGE}.html", f"{PAGE}.pdf"]
    for pdf in (f"{PAGE}.pdf", "downloads/course.pdf"):
        assert "Drawing-new" in "".join(pdf_pages(cached.site / pdf))

    cached.edit("weeks/03-later.qmd", "Later", "Retitled")
    cached.write("weeks/04-new.qmd", '---\ntitle: "Week 4: New"\n---\n\nWords.\n')
    pages = ["glossary/index", "index", "weeks/03-later", "weeks/04-new"]  # the first two list them
    assert sorted(a for a in rendered(cached.build()) if ".pdf" not in a) == [
        f"{page}.html" for page in pages
    ]
    assert cached.read(f"_site/{PAGE}.html").count(">Week 3: Retitled<") == 2  # also as the next
    assert ">Week 4: New<" in cached.read(f"_site/{PAGE}.html")
    assert_equals_a_clean_build(cached)


def test_an_edit_to_what_pages_share_reaches_them(cached):
    for path, old, new in [
        ("glossary/terms.yml", "name: Kernel", "name: Entry-new"),
        ("_quarto.yml", "lms: Blackboard", "lms: Setting-new"),
    ]:
        cached.edit(path, old, new)
        cached.build()
        assert new.split()[-1] in cached.read(f"_site/{PAGE}.html")

    cached.write("theme.yml", 'accent: "#7a1fa2"\nprint-font: New Computer Modern\n')
    cached.build()
    assert "a { color: #7a1fa2; }" in cached.read("_site/404.html")
    styles = [link["href"] for link in cached.soup(PAGE).select("link[rel=stylesheet]")]
    assert any("#7a1fa2" in cached.read(f"_site/weeks/{style}") for style in styles)
    for name in (f"{PAGE}.pdf", "downloads/course.pdf"):
        with pdfplumber.open(cached.site / name) as pdf:
            fonts = {char["fontname"] for page in pdf.pages for char in page.chars}
        assert any("NewCM10" in font for font in fonts)
    assert_equals_a_clean_build(cached)


def test_a_notebook_drops_a_file_that_becomes_a_link(cached):
    assert "It saves the files" in cached.read(f"_site/{PAGE}.ipynb")
    cached.write("_private/words.csv", cached.read("words.csv"))
    (cached.root / "words.csv").unlink()
    (cached.root / "words.csv").symlink_to("_private/words.csv")
    cached.build()
    assert "It saves the files" not in cached.read(f"_site/{PAGE}.ipynb")


def test_a_damaged_cache_or_site_is_rebuilt(cached):
    before = contents(cached.site)
    for file in (cached.root / ".course/cache").iterdir():
        content = file.read_bytes()
        file.write_bytes(
            content[: len(content) // 2] + b"?" + content[len(content) // 2 + 1 :][:-1]
        )
    (cached.site / "index.html").write_text("damaged")
    cached.build()
    assert contents(cached.site) == before


@pytest.mark.parametrize("how", ["draft", "rename"])
def test_a_withdrawn_week_leaves_nothing_behind(cached, how):
    def traces():
        texts = {str(path): path.read_bytes() for path in cached.site.rglob("*") if path.is_file()}
        texts["book"] = "".join(pdf_pages(cached.site / "downloads/course.pdf")).encode()
        with zipfile.ZipFile(next(cached.site.glob("downloads/*.whl"))) as wheel:
            texts["wheel"] = b"".join(map(wheel.read, wheel.namelist()))
        return {
            n for n, t in texts.items() if b"SECRET" in t or b"03-later" in t or "03-later" in n
        }

    assert {"book", "wheel"} <= traces()
    [before] = cached.site.glob("downloads/*.whl")
    later = cached.root / "weeks/03-later.qmd"
    if how == "draft":
        cached.edit("weeks/03-later.qmd", "---\n", "---\ndraft: true\n")
    else:
        later.rename(later.with_name("_parked.qmd"))
        cached.edit(f"{PAGE}.qmd", "[Later](03-later.qmd)", "Later")
    cached.build()
    assert traces() == set()
    [after] = cached.site.glob("downloads/*.whl")
    assert after.name.split("-")[1] != before.name.split("-")[1]  # or pip would keep the old one
    assert "Later." in cached.soup(PAGE).main.text


def test_a_build_that_is_killed_leaves_the_site_whole(cached):
    before = contents(cached.site)
    cached.edit(f"{PAGE}.qmd", "Prose-old", "Prose-new")
    with subprocess.Popen(cached.command("build"), stderr=subprocess.PIPE, text=True) as build:
        assert any(line.startswith("Making") for line in build.stderr)
        for process in [*psutil.Process(build.pid).children(recursive=True), build]:
            process.kill()
    assert contents(cached.site) == before
    cached.build()
    assert "Prose-new" in cached.read(f"_site/{PAGE}.html")


def test_a_named_page_is_published_before_the_book_and_the_rest_is_not_left_stale(cached):
    cached.edit(f"{PAGE}.qmd", "Prose-old", "Prose-new")
    cached.edit("weeks/03-later.qmd", "print(WORD)\n```\n", "print(WORD)\n```\n\nOther-new.\n")
    command = cached.command("build", f"{PAGE}.qmd")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as build:
        said = build.stdout.readline()
        psutil.Process(build.pid).suspend()
        try:
            page, other = (
                cached.read(f"_site/{PAGE}.html"),
                cached.read("_site/weeks/03-later.html"),
            )
            handout, book = (
                "".join(pdf_pages(cached.site / pdf))
                for pdf in (f"{PAGE}.pdf", "downloads/course.pdf")
            )
        finally:
            psutil.Process(build.pid).resume()
        build.communicate()
    assert said.startswith(f"Up to date: {PAGE}.html, {PAGE}.ipynb, {PAGE}.pdf.")
    assert "Prose-new" in page and "Prose-new" in handout
    assert "Other-new" not in other and "Prose-old" in book
    assert build.returncode == 0
    assert_equals_a_clean_build(cached)


def test_a_named_page_with_a_link_that_lands_nowhere_is_not_published(cached):
    before = contents(cached.site)
    hidden = "[x](#inside)\n\n::: content-hidden\n## Hidden {#inside}\n:::\n\nProse-new"
    cached.edit(f"{PAGE}.qmd", "Prose-old", hidden)
    done = cached.run("build", f"{PAGE}.qmd")
    assert done.returncode == 1 and "lands nowhere" in done.stdout
    assert contents(cached.site) == before


def test_a_link_on_an_unchanged_page_is_followed_again_when_its_anchor_goes(cached):
    later = "weeks/03-later.qmd"
    cached.write(later, f"{LATER}\n::: content-visible\n## Inside {{#inside}}\n:::\n")
    cached.edit(f"{PAGE}.qmd", "03-later.qmd", "03-later.qmd#inside")
    cached.build()
    before = contents(cached.site)
    cached.edit(later, "content-visible", "content-hidden")
    for named in ([], [later]):
        done = cached.run("build", *named)
        assert f"{PAGE}.qmd:13: the link to #inside lands nowhere" in done.stdout
        assert contents(cached.site) == before
