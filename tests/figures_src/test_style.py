"""What all figures share."""

from figures_src.style import new_figure, percent


def test_a_percentage_on_an_axis_is_not_rounded():
    _, [axes] = new_figure()
    axes.yaxis.set_major_formatter(percent)
    labels = axes.yaxis.get_major_formatter().format_ticks([-1e-18, 0.025, 0.07, 1])
    assert labels == ["0%", "2.5%", "7%", "100%"]
