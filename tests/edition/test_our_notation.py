"""A letter that means several things gets, in each lesson, the meaning that it has there."""

import pytest
from lessons import PROJECT

from coursetools.catalog import Catalog
from coursetools.notation.lessons import Notation


@pytest.fixture(scope="module")
def notation():
    return Notation(PROJECT, Catalog(PROJECT))


@pytest.mark.parametrize(
    ("lesson", "part", "right", "wrong"),
    [
        ("weeks/05-likelihood", r"\binom", "population-proportion", "circle-constant"),
        ("weeks/05-likelihood", r"\sqrt{2\pi}", "circle-constant", "population-proportion"),
        ("weeks/06-maximum-likelihood", r"\log r", "likelihood-cutoff", "sample-correlation"),
        ("weeks/08-hypothesis-tests", r"F_{\nu}", "t-cdf", "f-statistic"),
        ("weeks/09-errors-and-power", "FWER", "significance-level", "confidence-level"),
        ("weeks/12-bayesian-inference", r"p(\pi)", "prior", "p-value"),
        ("topics/several-groups", "=1}^{k}", "number-of-groups", "count"),
        ("topics/tables-of-counts", "k_1", "count", "number-of-groups"),
        ("topics/regression", "z_r", "sample-correlation", "normal-quantile"),
        ("topics/regression", r"- \beta_1", "linear-model", "type-ii-error"),
    ],
)
def test_a_letter_has_its_lessons_meaning(notation, lesson, part, right, wrong):
    equations = notation.equations(f"{lesson}.qmd")
    found = [{row.get("id") for row in rows} for tex, rows in equations.items() if part in tex]
    assert found and all(right in terms and wrong not in terms for terms in found)
