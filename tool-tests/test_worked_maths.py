"""Rule 1. L is π²(1 − π)³; the expected values are worked by hand."""

import pytest
from small import hidden, number_faults

BINDINGS = hidden(
    "P = lambda k, pi: binomial_probability(k, n, pi)\n"
    "ell, pi_hat, x, L_full = pilot.log_kernel, pilot.mle, [k, n, k * n], pilot.likelihood\n"
    "from numpy import sqrt\nSE = sqrt(pi_hat * (1 - pi_hat) / n)"
)
LINE = BINDINGS.count("\n") + 1

TRUE = [
    "n = 5",
    "5 = n",
    "L(0.4) = (0.4)^2(0.6)^3 = (0.16)(0.216) = 0.03456",
    r"L(0.4) \approx 0.035",
    r"L(0.4) = 3.456\% = 3.456 \times 10^{-2}",
    r"L(0.5) \approx 0.0313",  # 0.03125 rounds half up
    r"\ell(0.4) = 2\log 0.4 + 3\log 0.6 \approx -3.365",
    r"L(\pi) = \pi^2(1-\pi)^3",
    r"L(\pi) = \pi^k\left(1-\pi\right)^{n-k}",
    r"L_{\text{full}}(\pi) \propto \pi^2(1-\pi)^3",
    r"\hat\pi = \hat{\pi} = k/n = \tfrac{2}{5} = 0.4",
    r"\hat\pi(1-\hat\pi) = 0.24",
    r"\sqrt{\frac{\hat\pi(1-\hat\pi)}{n}} \approx 0.219",
    r"-k^2 = -4",
    r"n!/k! = 60",
    r"|k - n| = 3",
    r"P(K = 2 \mid \pi = 0.5) = 10/32",
    r"\sum_{k=0}^{n} P(K = k \mid \hat\pi) = 1",
    r"\prod_{i=1}^{3} x_i = 100, \quad x_2 = 5",
    r"\int_0^1 L(\pi)\,d\pi = \frac{1}{60} \approx 0.0167",
    r"e^{\ell(0.4)} = 0.03456",
    r"n^{10} = 9{,}765{,}625",
    r"n = 5 \text{ students and } k = 2",
    r"\frac{L(0.4)}{L(0.2)} \approx \frac{\q{0.0346}{L(0.4)}}{\q{0.0205}{L(0.2)}} \approx 1.69",
    r"k \pm n/4 = (0.75,\ 3.25)",
    r"\hat\pi \pm \sqrt{k} \approx (-1.01, 1.81)",
    r"\max(k, n) = \lceil 2k + \hat\pi \rceil = 5",
    r"\sum_{i=1}^{n} \mathbf{1}(i \ge k) = 4",
    r"\hat\pi + \mathrm{SE}(\hat\pi) \approx 0.4 + 0.22 \approx 0.62",
    r"\text{if } n < k",
    r"\mathrm{SE}_1 - \mathrm{SE}_2",
    r"Z \sim N(0, 1), \quad \theta \in [0, 1], \quad -1 \le \rho \le 1",
    r"100(1-\alpha)\%, \quad y_{(1)}, \quad m_1 + m_2 - 2, \quad i = 1, \dots, m",
    r"k < n",
    r"\begin{aligned} k + n &= 2 \\ &\quad + 5 \end{aligned}",
    r"2(m-1)(\sigma^2)^2, \quad 2^m",
    r"0 \le \theta \le 1",
    r"H_0\colon \mu_1 = \mu_2",
    r"\sigma^2 + 2\theta(1-\theta)",
]


@pytest.mark.parametrize("tex", TRUE)
def test_true_maths_passes(tex):
    assert number_faults(f"{BINDINGS}${tex}$") == []


@pytest.mark.parametrize(
    ("tex", "says"),
    [
        ("L(0.4) = 0.03465", "says 0.03465, but pilot.kernel(0.4) is 0.03456"),
        (r"k \pm n/4 = (0.75, 3.26)", "says 3.26, but"),
        (r"k \pm n/4 = (3.25, 0.75)", "is 0.75"),
        (r"n = 6\,\text{min}", "pilot.n is 5"),
        (r"\mathrm{SE} \approx k/n", "which is 0.4"),
        (r"\hat\pi + \mathrm{SE} \approx 0.4 + 0.22 \approx 0.63", "rounds to 0.62"),
        ("n = 6", "says 6, but pilot.n is 5"),
        ("L(0.4) = 0.035", r"use \approx for a rounded value"),
        (r"L(0.4) \approx 0.034", "rounds to 0.035"),
        (r"L(0.5) \approx 0.0312", "rounds to 0.0313"),
        (r"L(0.4) \approx 0.0350", "rounds to 0.0346"),
        ("L(0.4) = (0.4)^2(0.7)^3 = 0.03456", "holds with 0.6 in place of 0.7"),
        ("L(0.3) = (0.16)(0.216) = 0.03456", "holds with 0.4 in place of 0.3"),
        (r"L(\pi) = \pi^3(1-\pi)^2", "pilot.kernel"),
        (r"L(\pi) = \pi^k(1+\pi)^{n-k}", "pilot.kernel"),
        (r"L(\pi) \propto \pi^k", "not proportional"),
        (r"L(0.4) < L(0.2)", "they are 0.03456 and 0.02048"),
        (r"k \ge n", "they are 2 and 5"),
        (r"\hat\pi > k/n", "they are 0.4 and 0.4"),
        (r"L(0.4) = \mystery = 0.5", "is 0.03456"),
        (r"\int_0^1 L(\pi)\,d\pi = 1", "0.01666"),
        (r"\ell(0.4) \approx 3.365", "rounds to -3.365"),
        (r"L(0.4) \approx 0.17 \times 0.30", "is 0.03456"),
        ("L(1.4) = 0", "must be from 0 to 1"),
        (r"n/(k - 2) = 1", "ZeroDivisionError"),
        (r"n^{9^{9}} = 1", "no larger than 100,000"),
    ],
)
def test_false_maths_fails_with_the_right_value(tex, says):
    [(line, message)] = number_faults(f"{BINDINGS}${tex}$")
    assert line == LINE
    assert says in message


@pytest.mark.parametrize(
    ("tex", "unchecked"),
    [
        (r"\theta = 0.7", ["0.7"]),  # no binding
        (r"\theta = 1", ["1"]),
        (r"Q(Y = 2)", ["2"]),
        ("L(0.4) > L(0.2)", ["0.4", "0.2"]),  # true, but so is much else
        (r"0.3 \times 0.3 = 0.09", ["0.3", "0.3"]),  # true, but tied to nothing
        (r"n/2k = 1.25", ["1.25"]),  # ambiguous
        (r"L(0.4) \approx \frac{1}{29}", ["29"]),  # no stated precision
        (r"\text{about 17 of them}", ["17"]),
        (r"\boxed{n = 5}", ["5"]),
    ],
)
def test_numbers_that_the_maths_does_not_pin_down_are_faults(tex, unchecked):
    messages = [message for _, message in number_faults(f"${tex}$")]
    assert [message.partition(" is not checked")[0] for message in messages] == unchecked


def test_the_fault_is_on_the_row_of_the_slip():
    body = (
        "$$\n\\begin{aligned}\nL(0.4) &= (0.4)^2(0.6)^3 \\\\\n&= (0.16)(0.217) \\\\\n&= 0.03456\n"
    )
    [(line, message)] = number_faults(body + "\\end{aligned}\n$$\n")
    assert line == 4
    assert "0.216 in place of 0.217" in message


def test_a_symbol_is_bound_only_in_its_section():
    body = f"## One\n\n{hidden('m = n + 1')}$m = 6$\n\n### Inside\n\n$m = 6$\n\n## Two\n\n$m = 6$\n"
    [(line, message)] = number_faults(body)
    assert line == 16
    assert "m has no value here" in message
