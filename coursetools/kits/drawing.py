"""Draw a lesson's figure again, for a projector or a photocopier."""

import io
import re
from contextlib import ExitStack

import matplotlib
from matplotlib.figure import Figure
from matplotlib.text import Text

from coursetools.kits.source import TYPE, Sized
from coursetools.running.saving import save

_NO_DATE = {"Date": None}
_SIZE = re.compile(r'\b(width|height)="([\d.]+)pt"')


def fitted(figure: Figure, chunk: Sized) -> str:
    """SVG of the size that it is shown at. Lines and dots grow with the type. The figure is left
    as it was, for the checker to read."""
    usual = float(matplotlib.rcParams["font.size"])
    scale = TYPE["paper" if chunk.on_paper else "slide"] / usual
    svg = io.StringIO()
    with ExitStack() as undo:
        undo.callback(figure.set_size_inches, tuple(figure.get_size_inches()))
        figure.set_size_inches(chunk.size[0] / scale, chunk.size[1] / scale)
        if figure.get_layout_engine() is None:
            undo.callback(figure.set_layout_engine, None)
            figure.set_layout_engine("tight")
        for text in figure.findobj(Text):
            if float(size := text.get_fontsize()) < usual:
                undo.callback(text.set_fontsize, size)
                text.set_fontsize(usual)
        save(figure, svg, format="svg", bbox_inches="tight", pad_inches=0.02, metadata=_NO_DATE)
    return _SIZE.sub(lambda m: f'{m[1]}="{float(m[2]) * scale:.1f}pt"', svg.getvalue(), count=2)
