"""The build, as a command."""

import shutil
import subprocess

import pytest
from support import Course


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_fault_stops_both_renders_and_keeps_the_last_site(plain, tmp_path):
    course = Course(shutil.copytree(plain.root, tmp_path / "my café course"))
    before = snapshot(course.site)
    line = course.edit("index.qmd", "{{< weeks >}}", "It is 0.37.")
    for command in (["check"], ["build", "glossary/index.qmd"]):
        done = course.run(*command)
        assert done.returncode == 1
        assert done.stdout.startswith(f"index.qmd:{line}: 0.37 is not checked")
    assert snapshot(course.site) == before
    done = course.run("quarto", "render")
    assert done.returncode != 0
    assert f"index.qmd:{line}: 0.37 is not checked" in done.stdout + done.stderr
    assert snapshot(course.site) == before


def test_plain_quarto_renders_all_pages_in_one_format(course):
    course.without_look_up().write("weeks/02-a.qmd", "---\ntitle: 'Week 2: A'\n---\nText.\n")
    done = course.run("quarto", "render", "--to", "html")
    assert done.returncode == 0, done.stdout + done.stderr
    assert {path.name for path in course.site.glob("weeks/*")} == {"02-a.html", "02-a.ipynb"}


def test_two_builds_at_once_both_succeed(course):
    course.without_look_up()
    builds = [subprocess.Popen(course.command("build"), stderr=subprocess.PIPE) for _ in "ab"]
    logs = b"".join(build.communicate()[1] for build in builds)
    assert [build.returncode for build in builds] == [0, 0]
    assert b"Waiting for another render" in logs
    assert "Lessons" in course.read("_site/index.html")


@pytest.mark.parametrize(
    ("body", "line", "says"),
    [
        (  # matplotlib warns of a missing glyph only when it draws
            "```{python}\n#| include: false\nfrom matplotlib.figure import Figure\n```\n\n"
            "```{python}\nfigure = Figure()\nfigure.subplots().set_title('猫')\nfigure\n```",
            10,
            "this code warns",
        ),
        ("[x](#inside)\n\n::: content-hidden\n## Hidden {#inside}\n:::", 4, "lands nowhere"),
    ],
)
def test_what_only_a_render_shows_stops_the_build_at_its_line(course, body, line, says):
    course.without_look_up().write("page.qmd", f"---\ntitle: Page\n---\n{body}\n")
    done = course.run("build")
    assert done.returncode == 1
    assert f"page.qmd:{line}: " in done.stdout + done.stderr
    assert says in done.stdout + done.stderr
    assert not course.site.exists()


def test_a_stock_theme_fetches_no_fonts_and_a_remote_script_is_stopped(course):
    script = "include-in-header: {text: '<script src=\"https://example.org/a.js\"></script>'}"
    html = f"format: {{html: {{theme: [cosmo], {script}}}}}"
    line = course.without_look_up().edit("_quarto.yml", "lang: en", html)
    faults = course.run("build").stdout.splitlines()
    assert faults
    assert all(f.startswith(f"_quarto.yml:{line}: ") and "example.org" in f for f in faults)


def test_plain_quarto_refuses_a_page_with_a_bom(course):
    (course.root / "index.qmd").write_text(course.read("index.qmd"), encoding="utf-8-sig")
    done = course.run("quarto", "render")
    assert done.returncode != 0
    assert "index.qmd:1: plain Quarto misreads a file with a BOM" in done.stdout + done.stderr
