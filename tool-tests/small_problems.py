"""A small file of problems, and a quick way to draw from it in this process."""

import sys

import pytest
from small import COURSESTATS

from coursetools.problems import drawing
from coursetools.problems.proving import Prover
from coursetools.problems.routes import Routes
from coursetools.problems.running import Runner
from coursetools.problems.source import read_bank
from coursetools.project import Project
from coursetools.source import Faults

PATH = "problems/02-shares.qmd"
LESSON = '---\ntitle: "Week 2: Shares"\n---\n\n## Estimating {#estimating}\n\nCount and divide.\n'
BANK = r"""---
problems: true
goals:
  share: Estimate a share
---

```{python}
from coursestats import BinomialSample
```

## A share {#share goal=share level=routine section=estimating}

```{python}
things = pick("seeds", "eggs")
n = between(20, 200)
k = between(3, n - 3)
pi_hat = BinomialSample(k, n).mle
half = 0.5
```

Of \q{?}{n} \q{?}{things}, \q{?}{k} are good.

Estimate the share that are good.

::: {.answer again="1 - (n - k) / n"}
The share: \q{?.???}{pi_hat}

- `k / (n - k)` Those are the odds.
:::

Is it over a half?

::: {.choices key="[pi_hat > half, pi_hat <= half]"}
- [ ] Yes
  - Right. Most are good.
  - No. Most are not.
- [ ] Not so
  - It depends on $k/n$.
:::

::: hint
Divide.
:::

::: solution
$\hat\pi = \q{?}{k}/\q{?}{n} \approx \q{?.???}{pi_hat}$.
[That is most of them.]{if="pi_hat > half"}
:::
"""


def with_bank(course, *changes):
    """Write the file, with each (old, new) changed. Returns the line of the last change."""
    course.write("weeks/02-shares.qmd", LESSON)
    course.write(PATH, BANK)
    return [0, *(course.edit(PATH, old, new) for old, new in changes)][-1]


def drawn(course, draw=drawing.published):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "coursestats", COURSESTATS)
        patch.delitem(sys.modules, "coursestats.printed_tables", raising=False)
        bank = read_bank(Project(course.root), PATH)
        routes = Routes(bank, bank.recipes[0])
        if faults := list(routes.faults()):
            raise Faults(faults)
        return draw(Prover(Runner(bank), bank.recipes[0], routes))
