"""`course filter`: plain Quarto renders marks in a folder that has nothing else of ours."""

import re
import subprocess
import sys

import pdfplumber
import pytest
from bs4 import BeautifulSoup

from coursetools import toolchain

NOTES = r"""---
title: 'A share of \q{101}{secret}'
FILTERS
---

## A heading of \q{102}{secret} {check=secret}

In text \q{103\%}{secret}, in [1886]{.fact}, in [a span]{check=secret} and
$x = \q{104}{secret}$ {check=secret}.

\q{105}{secret}

$$ a = \q{106}{{1: secret}[1]} $$ {#eq-first check=secret}

$$
b = 107
$$ {check=secret}
follows it.

$$ c = 108 $${check="secret" #eq-second}

See @eq-first and @eq-second.^[A note of \q{109}{secret}.]

| Name | Value |
| --- | --- |
| Mean | \q{110}{secret} |

: A caption of \q{111}{secret} {#tbl-one}

::: {.fact check=secret}
A fact of 112.
:::

::: {.callout-note title="A title of \q{113}{secret}"}
A box of \q{114}{secret}, and a loss of \q{-3}{secret}.
:::

```{python}
#| label: fig-one
#| fig-cap: 'A figure of \q{115}{secret}'
#| fig-alt: 'A line to \q{116}{secret}'
import matplotlib.pyplot as plt
top = 3  # given
plt.plot([0, top]);
```
"""
NUMBERS = {"1886", *map(str, range(101, 116))}


@pytest.fixture(scope="module")
def rendered(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mes notes é")
    said = subprocess.check_output([sys.executable, "-m", "coursetools", "filter", folder])
    setting = said[said.index(b"filters:") :].decode().strip()
    (folder / "notes.qmd").write_text(NOTES.replace("FILTERS", setting), encoding="utf-8")
    toolchain.install()
    render = [toolchain.program("quarto"), "render", "notes.qmd", "--no-execute-daemon"]
    env = toolchain.environment()
    subprocess.run([*render, "--to", "html,typst,latex"], cwd=folder, env=env, check=True)
    return folder


def assert_only_the_numbers_print(text):
    assert set(re.findall(r"\d+", text)) >= NUMBERS
    assert not re.search(r"secret|check=|\\q\b|\.fact|#eq-|given", text)
    assert "follows it" in text


def test_the_web_page_keeps_each_number(rendered):
    page = BeautifulSoup((rendered / "notes.html").read_text(encoding="utf-8"), "html.parser")
    assert_only_the_numbers_print(page.main.get_text(" "))
    assert "secret" not in str(page)
    assert "a loss of −3" in page.main.text
    assert page.main.img["alt"] == "A line to 116"
    assert [link.text for link in page.select(".quarto-xref")] == ["Equation\xa01", "Equation\xa02"]


def test_the_pdf_keeps_each_number(rendered):
    with pdfplumber.open(rendered / "notes.pdf") as pdf:
        text = "\n".join(page.extract_text() for page in pdf.pages)
    assert_only_the_numbers_print(text)
    assert re.search(r"Equation\s1 and Equation\s2", text)


def test_the_latex_keeps_each_number(rendered):
    text = (rendered / "notes.tex").read_text(encoding="utf-8")
    assert_only_the_numbers_print(text)
    assert r"\label{eq-second}" in text
