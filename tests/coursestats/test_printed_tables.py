"""Within a reading, the computation gives what a student finds in a printed table."""

from pytest import approx, raises

from coursestats import Normal, normal_cdf, t_critical, z_critical, z_p_value
from coursestats.distributions import chi_squared_quantile, f_quantile
from coursestats.printed_tables import reading, readings


def test_the_values_are_those_of_nists_tables():
    with reading():
        assert z_p_value(1.957) == approx(2 * 0.0250)
        assert Normal(50, 10).above(62.54) == approx(0.1056)
        assert z_critical(0.99) == 2.576
        assert t_critical(0.95, df=33.5) == 2.042  # the row for 30
        assert chi_squared_quantile(0.95, df=10) == 18.307
        assert f_quantile(0.95, df1=2, df2=11) == 3.98


def test_each_way_of_reading_that_matters_is_tried():
    assert [z_critical(0.99) for _ in readings()] == [2.576, 2.58]
    assert [normal_cdf(1.254) for _ in readings()] == [0.8944, 0.8962, 0.8944]
    assert [t_critical(0.95, df=9) for _ in readings()] == [2.262]


def test_the_exact_values_come_back_after_a_failure():
    with raises(ZeroDivisionError), reading():
        normal_cdf(1 / 0)
    assert normal_cdf(1.254) == approx(0.89508, abs=1e-5)
