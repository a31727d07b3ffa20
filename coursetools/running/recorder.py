"""Keep what a page's chunks show, in Jupyter's format, so that the run that is checked is the run
that is published."""

import gzip
import io
from base64 import b64encode
from typing import Any

import matplotlib.style  # now, as it lists a folder, and a page that did so could never be reused
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from IPython.core.pylabtools import select_figure_formats
from matplotlib.figure import Figure
from traitlets.config import Config

from coursetools import limits
from coursetools.kits.drawing import fitted
from coursetools.kits.source import Sized
from coursetools.reading.items import Chunk
from coursetools.running.saving import save
from coursetools.running.showing import without_clock

Output = dict[str, Any]


class _Publisher(DisplayPublisher):
    outputs: list[Output]
    size = 0

    def publish(self, data: Any, metadata: Any = None, *_: Any, **__: Any) -> None:
        data = {k: b64encode(v).decode() if isinstance(v, bytes) else v for k, v in data.items()}
        data = {k: without_clock(v) if isinstance(v, str) else v for k, v in data.items()}
        if "text/html" in data:
            data.pop("text/latex", None)
        if len(data) > 1:
            data.pop("text/plain", None)  # a stand-in, which may hold a memory address
        self.size += sum(len(str(value)) for value in data.values())
        if self.size > limits.FIGURE_BYTES:
            raise limits.Exceeded(
                f"this takes the page's figures and tables over {limits.FIGURE_BYTES:,} bytes; "
                "draw fewer points, or pass rasterized=True"
            )
        self.outputs.append(
            {"output_type": "display_data", "data": data, "metadata": metadata or {}}
        )


def _drawn(figure: Figure) -> dict[str, Any]:
    svg = io.StringIO()
    save(figure, svg, format="svg", bbox_inches="tight", metadata={"Date": None})
    png = io.BytesIO()  # JupyterLab shows no SVG in a notebook that has been downloaded
    save(figure, png, format="png", dpi=110)
    return {"image/svg+xml": svg.getvalue(), "image/png": png.getvalue()}


class Recorder:
    def __init__(self) -> None:
        self.outputs: list[list[Output]] = []  # for each chunk that runs
        self.explorers: dict[str, str] = {}  # the frames of each, by its figure's label
        config = Config({"HistoryManager": {"enabled": False}})
        self._shell: Any = InteractiveShell.instance(config=config, display_pub_class=_Publisher)
        select_figure_formats(self._shell, {"svg"})  # type: ignore[no-untyped-call]
        matplotlib.rcParams["svg.hashsalt"] = "course"  # the same ids in every build
        self._label = ""
        self._sized: Sized | None = None

    def begin(self, chunk: Chunk) -> None:
        self._label = chunk.options.get("label").text
        self._sized = chunk if isinstance(chunk, Sized) else None
        self.outputs.append([])
        self._shell.display_pub.outputs = self.outputs[-1]

    def write(self, text: str) -> None:
        outputs = self.outputs[-1]
        if not outputs or outputs[-1]["output_type"] != "stream":
            outputs.append({"output_type": "stream", "name": "stdout", "text": ""})
        outputs[-1]["text"] += text

    def show(self, value: Any) -> None:
        if not isinstance(value, Figure):
            self._shell.display_pub.publish(*self._shell.display_formatter.format(value))
            return
        # Drawn here, because IPython would catch a warning and print it.
        forms = {"image/svg+xml": fitted(value, self._sized)} if self._sized else _drawn(value)
        self._shell.display_pub.publish(forms)
        if hasattr(value, "explorer"):
            frames = self.explorers[self._label] = value.explorer.to_json()
            sizes = (len(gzip.compress(frames.encode(), level)) for level in (1, 9))  # 9 is slow
            if all((size := each) > limits.EXPLORER_BYTES for each in sizes):
                raise ValueError(
                    f"the explorer's frames take {size:,} bytes compressed, and the limit is "
                    f"{limits.EXPLORER_BYTES:,}; use fewer steps or fewer points"
                )

    def end(self) -> None:
        self._shell.display_pub.outputs = []
