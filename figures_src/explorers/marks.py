"""The shapes, at the import path that version 0.1's manual gives."""

from figures_src.explorers.shapes import Area, Axes, Bars, Curve, Dots, Label, Segments

__all__ = ["Area", "Axes", "Bars", "Curve", "Dots", "Label", "Segments"]
