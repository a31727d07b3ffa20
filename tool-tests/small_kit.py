"""A kit for the small course. Each word that starts with "secret" is the instructor's."""

from small_lab import LESSON

PATH = "slides/02-waits.qmd"
KIT = r"""---
title: Waits & \<b\> "more"
kit: true
---

```{python}
#| include: false
from coursestats import BinomialSample
from figures_src import likelihood as figures
pilot = BinomialSample(k=2, n=1 + 2 + 2)
k, n, L = pilot.k, pilot.n, pilot.kernel
low, high = 0.2, 0.6  # given
```

::: notes
Bring secretcoins.
:::

# The first part {minutes=5}

## Multiply, as in week 2 {#steps minutes=10}

::: steps
With $k = 2$,

- first this,
- then $L(0.4) = 0.03456$.
:::

::: notes
Say secretwords about \q{0.02048}{L(low)}.

```{python}
#| label: fig-private
#| fig-alt: A secretfigure.
figures.kernel_curve(pilot, [high], "secretaxis")
```
:::

::: mistake
A secretmistake.
:::

## Explore {#explore minutes=10}

```{python}
#| label: fig-explore
#| fig-alt: A dot on a hill.
figures.explorer(pilot, [low, high])
```

## Which is fixed? {#vote .cut minutes=5}

::: choices
- [ ] The parameter
  - No. A secretreason.
- [x] The data
  - Right. Another secretreason.
:::

## Find the peak {#peak minutes=20}

::: beside
```{python}
#| label: fig-hill
#| fig-alt: A hill.
figures.kernel_curve(pilot, [low])
```

Where is it? See [the lesson](/weeks/02-waits.qmd).
:::

::: solution
The secretpeak is at \q{0.4}{k / n}.
:::

## One more {#more .longer minutes=25}

{{< formulas binomial-kernel >}}

```{python}
#| echo: true
#| prints: n
print(n)
```

## Put aside {.content-hidden}

::: anything
An unusedslide.
:::

# Class sheet {.sheet}

::: key-idea
Only ratios matter.
:::

## The peak again {from=peak room=3}

## Another {room=2}

Why?

::: solution
A secretanswer.
:::
"""


def with_kit(course, text=KIT):
    course.write("weeks/02-waits.qmd", LESSON)
    course.write(PATH, text)
    return course


def put_before(course, heading, text):
    """Returns the line on which the text starts."""
    return course.edit(PATH, heading, f"{text}\n\n{heading}")
