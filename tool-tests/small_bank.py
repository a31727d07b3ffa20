"""Two lessons of the small course, each with problems, in a term that swaps them."""

from small import SmallCourse

TERM = """\
start: 2090-01-02
release: by-date
time-zone: UTC
solutions: never
weeks: [07-halves, 05-sums]
"""
SUMS = r"""---
problems: true
goals:
  add: Add <b> & "quote" $\pi$
---

## ZZsum of two {#sum goal=add level=routine section=idea}

```{python}
a, b = between(11, 49), between(51, 99)
```

Take $a = \q{?}{a}$, and $b = \q{?}{b}$.

| Name | Value |
| --- | --- |
| `<i>` | \q{?}{a} |

Find their sum, divided by seven.

::: {.answer again="a / 7 + b / 7"}
The result: \q{?.??}{(a + b) / 7}

- `(b - a) / 7` You subtracted $a$.
:::

Which is larger?

::: choices
- [x] It is $b$.
  - Right. It is further along.
- [ ] It is $a$.
  - No. It comes first.
:::

::: hint
Add first.
:::

::: solution
$$
\frac{\q{?}{a} + \q{?}{b}}{7} \approx \q{?.??}{(a + b) / 7}.
$$
:::
"""
HALVES = r"""---
problems: true
goals:
  see: Read a figure
---

## A line {#line goal=see level=standard section=gone .computer}

```{python}
from matplotlib.figure import Figure
way = pick("rises", "falls")
```

This line \q{?}{way}.

```{python}
#| fig-alt: 'A line that \q{?}{way}.'
figure = Figure()
figure.subplots().plot([0, 1] if way == "rises" else [1, 0])
figure
```

What is its slope?

::: {.choices key="[way == 'rises', way == 'falls']" order=fixed}
- [ ] Positive
  - Right. It rises.
  - No. It falls.
- [ ] Negative
  - Right. It falls.
  - No. It rises.
:::

::: hint
Read from the left.
:::

::: solution
It \q{?}{way}.
:::
"""
HOME = """\
---
title: Home
---

::: with-practice
There is [a review](/practice/index.html).
:::

Try [the sums](/practice/05-sums.html).

{{< schedule >}}
"""


def course_with_problems(root):
    course = SmallCourse(root).without_look_up()
    for name, title, bank in [
        ("05-sums", "5: Sums & <more>", SUMS),
        ("07-halves", "7: Halves", HALVES),
    ]:
        title = title.replace("<", r"\<")
        course.write(f"weeks/{name}.qmd", f"---\ntitle: 'Week {title}'\n---\n\n## Idea\n\nWords.\n")
        course.write(f"problems/{name}.qmd", bank)
    course.write("_private/problems/05-sums.qmd", SUMS.replace("ZZsum of two {#sum", "ZZown {#own"))
    course.write("term.yml", TERM)
    course.write("index.qmd", HOME)
    return course
