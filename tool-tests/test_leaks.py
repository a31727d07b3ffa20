"""What is meant to be private, and cannot be left out, stops the build at its line."""

import pytest

from coursetools.project import Project

PAGE = "---\ntitle: A page\n---\nText.\n"


def stopped(faults, place, says):
    assert any(f.startswith(f"{place}: ") and says in f for f in faults), faults


@pytest.mark.parametrize(
    ("added", "line"),
    [
        *((f"{key}: true", 3) for key in ("Draft", "DRAFT", "drafts", "darft", "draf", "is_draft")),
        *((f"{key}: true", 3) for key in ("hidden", "private", "'draft '")),
        ("published: false", 3),
        ("execute:\n  draft: true", 4),
        ("---\n\n---\ndraft: true", 5),
        ("---\n\nText.\n\n---\n# later\ndraft: true", 7),
        ("---\n\n::: key-idea\n---\n{draft: true}", 6),
    ],
)
def test_a_near_miss_of_draft(course, added, line):
    course.write("page.qmd", f"---\ntitle: A page\n{added}\n---\nText.\n")
    stopped(course.check("page.qmd"), f"page.qmd:{line}", "front matter")


def test_front_matter_below_a_comment(course):
    course.write("page.qmd", "<!-- mine -->\n---\ntitle: A page\ndraft: true\n---\n")
    stopped(course.check("page.qmd"), "page.qmd:2", "front matter")


def test_front_matter_in_shown_code_and_a_rule_are_no_fault(course):
    body = "```yaml\n\n---\ndraft: true\n---\n```\n\nAbove.\n\n---\n\nNote: below.\n"
    assert course.page_faults(body) == []


@pytest.mark.parametrize(
    ("path", "old", "new", "says"),
    [
        ("weeks/_metadata.yml", "format:", "Draft: true\nformat:", "holds nothing back"),
        ("weeks/_metadata.yml", "format:", "draft: true\nformat:", "each page itself"),
        ("index.qmd", "title: Home", "notes: Tell them\ntitle: Home", "in the handout"),
        ("index.qmd", "title: Home", "title: Home <!-- key -->", "would be published"),
        ("index.qmd", "title: Home", "title: 'Home [key]{.hidden}'", "would be published"),
        ("_quarto.yml", "lms: ", "lms: <!-- key --> ", "would be published"),
        ("_quarto.yml", "lang: en", "profile: {default: instructor}", "profile's readers"),
        ("glossary/terms.yml", "name: Kernel", "name: Kernel <!-- key -->", "would be published"),
        ("reference/formulas.yml", "holds: ", "holds: A <!-- key --> ", "would be published"),
        ("reference/formulas.yml", "holds: ", "holds: A [key]{.content-hidden} ", "be published"),
    ],
)
def test_private_text_in_yaml(course, path, old, new, says):
    line = course.edit(path, old, new)
    stopped(course.check(), f"{path}:{line}", says)


@pytest.mark.parametrize(
    "body",
    [
        "::: content_hidden\nKey.\n:::",
        "::: Hidden\nKey.\n:::",
        "::: instructor-only\nKey.\n:::",
        '::: {when-profile="instructor"}\nKey.\n:::',
        '::: {.content-visible when_profile="instructor"}\nKey.\n:::',
        "A [key]{.hide}.",
        "## Key {.private}",
        '## Key {.content-visible when-format="pdf"}',
        "<p hidden>Key.</p>",
        '<aside class="notes">Key.</aside>',
        '<b style="display: none">Key.</b>',
        "<!-- The key",
        "The **key**{.hidden}.",
        "[The key] {.content-hidden}",
        ": Keys {#tbl-keys .hidden}\n\n| Key |\n| --- |\n| Yes |",
        "<!--- The key",
    ],
)
def test_a_way_of_hiding_that_would_not_work(course, body):
    assert [line for line, _ in course.page_faults(f"Text.\n\n{body}\n")] == [3]


@pytest.mark.parametrize(
    "options",
    [
        *("#| Include: false", "#| inlcude: false", "#| include: no", "#|include:false"),
        *("#| include = false", "#| ehco: false", "# The key\n#| include: false"),
        "\n#| include: false",
    ],
)
def test_a_near_miss_of_a_hidden_chunk(course, options):
    [(line, message)] = course.page_faults(f"```{{python}}\n{options}\nprint(k)\n```\n")
    assert (line, "hide nothing" in message) == (2 + options.count("\n"), True)


@pytest.mark.parametrize(
    ("copy", "title"),
    [
        ("weeks/01-not-yet (old copy).qmd", "Week 1: Older"),
        ("weeks/1-something-else.qmd", "Week 1: Another"),
        ("weeks/Copy of 01-not-yet.qmd", "Older"),
        ("index (1).qmd", "Older"),
        ("index-final.qmd", "Home"),
    ],
)
def test_a_stray_copy(course, copy, title):
    course.write(copy, f"---\ntitle: '{title}'\n---\n")
    stopped(course.check(), f"{copy}:1", "stray copy")


def test_only_listed_pages_that_git_would_keep_are_published(course):
    before = Project(course.root).published
    course.write(".gitignore", "\ufeff*exam*\r\n!example.qmd\r\n")
    course.write("weeks/.gitignore", "/09-*")
    course.write(".git/info/exclude", "mine.qmd")
    for name in ("private/a", "_private/a", "exam", "weeks/09-a", "mine", "weeks/old/a", "example"):
        course.write(f"{name}.qmd", PAGE)
    assert set(Project(course.root).published) - set(before) == {"example.qmd"}
    course.edit("_quarto.yml", "render: [", "render: [private/, ")
    assert "private/a.qmd" in Project(course.root).published


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("[a](exam.csv)", "git ignores exam.csv"),
        ("{{< include _exam.qmd >}}", "git ignores _exam.qmd"),
        ("```{python}\nopen('exam.csv').close()\n```", "git ignores exam.csv"),
        ("[a](_private/key.csv)", "nothing is published from"),
        ("[a](.env)", "nothing is published from"),
        ("[a](labs/one.qmd)", "`project: render`"),
        ("{{< include weeks/01-not-yet.qmd >}}", "such as `draft`"),
    ],
)
def test_a_page_cannot_draw_in_a_private_file(course, body, says):
    course.write(".gitignore", "*exam*")
    for path in ("exam.csv", "_exam.qmd", "_private/key.csv", ".env", "labs/one.qmd"):
        course.write(path, "Text")
    faults = course.page_faults(body)
    assert any(says in message for _, message in faults), faults
