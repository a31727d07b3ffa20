import json
from types import SimpleNamespace

import numpy as np
from matplotlib.figure import Figure


def kernel_curve(sample, candidates, label="Proportion"):
    figure, grid = Figure(figsize=(5, 2.5)), np.linspace(0, 1, 21)
    axes = figure.subplots()
    axes.plot(grid, sample.kernel(grid), candidates, sample.kernel(candidates), "o")
    axes.set_xlabel(label)
    return figure


def explorer(sample, candidates):
    """A dot that a slider moves, in the frames that explorer.js reads."""
    side = {"label": "", "range": [0, 1], "ticks": [], "texts": []}
    dot = {"kind": "dots", "colour": "black", "hollow": False, "size": [6]}
    texts = list(map(str, candidates))
    slider = {"name": "pi", "label": "Candidate π", "values": candidates, "texts": texts}
    frames = {
        "controls": [slider | {"start": len(candidates) - 1, "atMost": ""}],
        "columns": 1,
        "height": 2,
        "panels": [[{"by": ["pi"], "cells": [[0, i + 1] for i in range(len(candidates))]}]],
        "readout": [{"by": ["pi"], "cells": [f"At {text}." for text in texts]}],
        "shapes": [
            {"kind": "axes", "title": "", "x": side, "y": side},
            *(dot | {"x": [pi], "y": [float(sample.kernel(pi))]} for pi in candidates),
        ],
    }
    figure = kernel_curve(sample, candidates)
    figure.explorer = SimpleNamespace(to_json=lambda: json.dumps(frames))
    return figure
