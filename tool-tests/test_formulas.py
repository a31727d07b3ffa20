"""Verification as displayed, the symbol rule, and permanence."""

import pytest

FORMULAS, LEDGER = "reference/formulas.yml", "reference/published.json"
TEX = r"L(\pi) = \pi^k (1-\pi)^{n-k}"
RETIRED = "  - id: binomial-kernel\n    name: Old\n    tex: '{}'\n    retired: {}\n"


@pytest.mark.parametrize(
    ("tex", "says"),
    [
        (r"L(\pi) = \pi^{n-k} (1-\pi)^k", "but coursestats gives"),
        (r"L(\pi) = \pi^k (1-\pi)^{n-k} \pm \pi", "but coursestats gives"),
        (r"L(\pi) \approx \pi^k (1-\pi)^{n-k}", "only equations"),
        (r"L(\pi) = \pi^k (1-\pi)^{n-k} \cup k", "not in the checker's grammar"),
        (r"L(\pi) = \pi^k (1-\pi)^{n-k} w", "give w a value"),
        (r"L(n = \pi) = \pi^k (1-\pi)^{n-k}", "as a phrase"),
        (r"n/n = k/k", "different results"),
    ],
)
def test_tex_that_is_not_the_modules_formula_fails(course, tex, says):
    line = course.edit(FORMULAS, TEX, tex)
    assert any(f.startswith(f"{FORMULAS}:{line}: ") and says in f for f in course.check())


def test_too_few_points_are_refused(course):
    course.edit(FORMULAS, ", (4, 13, 0.57)", "")
    [fault] = course.check()
    assert "3 points or more" in fault


def test_a_formula_is_verified_or_says_why_not(course):
    text = course.read(FORMULAS).partition("    verify:")[0]
    course.write(FORMULAS, text)
    [fault] = course.check()
    assert "either `verify` code or an `unverified` reason" in fault
    course.write(FORMULAS, text + "    unverified: It is a limit.\n")
    assert course.check() == []


def test_every_symbol_needs_a_glossary_entry(course):
    course.edit("glossary/terms.yml", r",\ n", "")
    [fault] = course.check()
    assert "nothing here explains n" in fault


@pytest.mark.parametrize(
    ("code", "says"),
    [
        ("from scipy import stats; stats.binom.pmf(2, 5, 0.2) / 10", ""),
        ("import numpy as np; np.power(0.2, 2) * 0.8**3", ""),
        (
            "from scipy import stats; stats.binom.pmf(2, 5, 0.2)",
            "0.2048, but `python` gives 0.02048",
        ),
        ("import numpy; 0.02048, 0.02048", "but `python` gives"),
        ("import numpy, coursestats; 0.02048", "nothing from coursestats"),
        ("0.02048", "must import SciPy or NumPy"),
        ("import numpy; sample.kernel(0.2)", "sample"),
    ],
)
def test_the_call_in_scipy_runs_alone_and_gives_the_same(course, code, says):
    line = course.edit(FORMULAS, "    verify:", f"    scipy: {code}\n    verify:")
    faults = course.check()
    assert [f.startswith(f"{FORMULAS}:{line}: ") and says in f for f in faults] == [True] * bool(
        says
    )


def test_a_related_formula_must_exist(course):
    course.edit(FORMULAS, "    verify:", "    related: [binomial-kernal]\n    verify:")
    [fault] = course.check()
    assert "did you mean `binomial-kernel`?" in fault


@pytest.fixture
def published(course):
    assert course.call("record").returncode == 0
    return course


@pytest.mark.parametrize(
    ("path", "name"), [(FORMULAS, "binomial-kernel"), ("glossary/terms.yml", "kernel")]
)
def test_a_published_id_cannot_disappear(published, path, name):
    published.edit(path, f"id: {name}", "id: renamed")
    assert any(f.startswith(LEDGER) and f"`{name}` was published" in f for f in published.check())


def test_an_id_can_be_retired_to_a_successor_that_exists(published):
    published.edit(FORMULAS, "id: binomial-kernel", "id: renamed")
    text = published.read(FORMULAS)
    published.write(FORMULAS, text + RETIRED.format(TEX, "renamed"))
    assert published.check() == []
    [(_, message)] = published.page_faults("{{< formulas binomial-kernel >}}")
    assert message == "`binomial-kernel` is retired; use `renamed`"
    published.write(FORMULAS, text + RETIRED.format(TEX, "nothing"))
    assert any("has no entry `nothing`" in fault for fault in published.check())


def test_a_formula_can_be_rewritten_with_the_same_value(published):
    published.edit(FORMULAS, TEX, r"L(\pi) = (1-\pi)^{n-k} \pi^k")
    assert published.check() == []


def test_each_change_of_value_needs_its_own_erratum(published):
    full = r"L(\pi) = \binom{n}{k} \pi^k (1-\pi)^{n-k}"
    line = published.edit(FORMULAS, TEX, full)
    published.edit(FORMULAS, "pi=pi, L=sample.kernel", "pi=pi, L=sample.likelihood")
    [fault] = published.check()
    assert fault.startswith(f"{FORMULAS}:{line}: ")
    assert "`errata`" in fault
    assert published.call("record").returncode == 1

    erratum = (
        f"    errata:\n      - {{date: 2027-01-05, was: '{TEX}', note: It lacked a factor.}}\n"
    )
    published.write(FORMULAS, published.read(FORMULAS) + erratum)
    assert published.call("record").returncode == 0

    published.edit(FORMULAS, full, r"L(\pi) = \log\left(\pi^k (1-\pi)^{n-k}\right)")
    published.edit(FORMULAS, "L=sample.likelihood", "L=sample.log_kernel")
    [fault] = published.check()
    assert f"published as {full}" in fault


def test_an_erratum_without_the_old_tex_is_allowed_but_excuses_no_change_of_value(published):
    erratum = "    errata:\n      - {date: 2027-01-05, note: It needs independence.}\n"
    published.write(FORMULAS, published.read(FORMULAS) + erratum)
    assert published.check() == []
    published.edit(FORMULAS, TEX, r"L(\pi) = \binom{n}{k} \pi^k (1-\pi)^{n-k}")
    published.edit(FORMULAS, "pi=pi, L=sample.kernel", "pi=pi, L=sample.likelihood")
    [fault] = published.check()
    assert "its value has changed" in fault
    published.edit(FORMULAS, ", note: It needs independence.", "")
    line = published.read(FORMULAS).count("\n")
    assert f"{FORMULAS}:{line}: this erratum has no `note`; add it" in published.check()


def test_citations_need_a_version(course):
    line = course.edit("CITATION.cff", "date-released: ", "date-released: soon # ")
    assert course.check() == [f"CITATION.cff:{line}: `date-released` must be a date, YYYY-MM-DD"]
