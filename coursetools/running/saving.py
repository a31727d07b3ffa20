"""Save a figure in less time, with the same bytes.

To save a figure, matplotlib draws it twice, and works out each axis's ticks and each label's size
a dozen times or more. While `save` runs, it remembers those. This leans on the insides of the
pinned matplotlib, so a test compares the bytes with those of a plain `savefig`.
"""

import warnings
from collections.abc import Callable, Hashable
from contextlib import ExitStack
from inspect import ismethod
from typing import IO, Any

import matplotlib
from matplotlib import ticker
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.category import StrCategoryLocator
from matplotlib.figure import Figure
from matplotlib.spines import Spine
from matplotlib.text import Text
from matplotlib.textpath import TextToPath

# These place ticks by an axis's range, and by how many labels it has room for.
_LOCATORS = {ticker.AutoLocator, ticker.MaxNLocator, ticker.FixedLocator, ticker.NullLocator}
_LOCATORS |= {ticker.MultipleLocator, StrCategoryLocator}
# Those whose size is known before they are drawn.
_PLAIN = {f"matplotlib.{name}" for name in ("axis", "collections", "legend", "lines", "patches")}
_PLAIN |= {"matplotlib.spines", "matplotlib.text"}
_OF_FONTS = [name for name in matplotlib.rcParams if name.startswith(("font", "text", "mathtext"))]
_layouts: dict[str, dict[Hashable, Any]] = {}  # for each setting of the fonts


def save(figure: Figure, file: IO[Any], **options: Any) -> None:
    fonts = [matplotlib.rcParams[name] for name in _OF_FONTS]
    layouts = _layouts.setdefault(repr((fonts, warnings.filters)), {})  # a missing letter warns
    with ExitStack() as undo:

        def replace(kind: type, name: str, wrap: Callable[..., Any], *arguments: Any) -> None:
            undo.callback(setattr, kind, name, method := getattr(kind, name))
            setattr(kind, name, wrap(method, *arguments))

        replace(Text, "_get_layout", _shared, layouts)
        replace(TextToPath, "get_glyphs_with_font", _shared_outlines, layouts)
        if all(map(_is_plain, figure.axes)):
            replace(Axis, "_update_ticks", _until_changed, _range)
            replace(Axis, "_get_ticklabel_bboxes", _until_changed, _place)
            replace(Spine, "get_window_extent", _until_changed, _place)
            for axes in figure.axes:
                undo.callback(delattr, axes, "draw")
                vars(axes)["draw"] = _unless_rehearsing(axes.draw)
        figure.savefig(file, **options)


def _is_plain(axes: Axes) -> bool:
    both = (axes.xaxis, axes.yaxis)
    return (
        type(axes) is Axes
        and "draw" not in vars(axes)
        and axes.get_axes_locator() is None
        and all(type(axis.get_major_locator()) in _LOCATORS for axis in both)
        and all(type(axis.get_minor_locator()) is ticker.NullLocator for axis in both)
        and all(type(part).__module__ in _PLAIN for part in axes.get_children())
        and all(collection.get_clip_on() for collection in axes.collections)
    )


def _shared(lay_out: Callable[..., Any], layouts: dict[Hashable, Any]) -> Callable[..., Any]:
    """The same words in the same type have the same shape, in any figure."""

    def layout(text: Any, renderer: Any) -> Any:
        if text.get_wrap():
            return lay_out(text, renderer)
        key = (
            (type(text), type(getattr(renderer, "_renderer", renderer)), text.figure.dpi),
            (text.get_text(), *vars(text.get_fontproperties()).values(), text._linespacing),
            (text.get_usetex(), text.get_parse_math(), text._multialignment),
            (text._horizontalalignment, text._verticalalignment),
            (text.get_rotation(), text.get_rotation_mode()),
        )
        if (found := layouts.get(key)) is None:
            found = layouts[key] = lay_out(text, renderer)
        return found

    return layout


def _shared_outlines(trace: Callable[..., Any], layouts: dict[Hashable, Any]) -> Callable[..., Any]:
    def outlines(tracer: Any, font: Any, text: str, **options: Any) -> Any:
        if not options.get("return_new_glyphs_only"):
            return trace(tracer, font, text, **options)
        key = font, text, options.get("features"), options.get("language")
        if key not in layouts:
            layouts[key] = trace(tracer, font, text, **options | {"glyph_map": {}})
        places, glyphs, boxes = layouts[key]
        return places, {n: g for n, g in glyphs.items() if n not in options["glyph_map"]}, boxes

    return outlines


def _until_changed(method: Callable[..., Any], state: Callable[[Any], Any]) -> Callable[..., Any]:
    last: dict[Any, tuple[Any, Any]] = {}

    def remembering(part: Any, *arguments: Any, **options: Any) -> Any:
        now = state(part), arguments, options
        if part not in last or last[part][0] != now:
            last[part] = now, method(part, *arguments, **options)
        return last[part][1]

    return remembering


def _range(axis: Any) -> Any:
    """Panels that share an axis have one locator, which measures one of them."""
    locator = axis.get_major_locator()
    measured = locator.axis
    room = measured.get_tick_space() if isinstance(locator, ticker.MaxNLocator) else 0
    return axis.get_view_interval().tolist(), room


def _place(part: Any) -> Any:
    axes, axis = part.axes, getattr(part, "axis", part)  # a spine has one, or None
    boxes = axes.bbox, axes.viewLim, axis.get_major_locator().axis.axes.bbox if axis else axes.bbox
    return axes.figure.dpi, [box.get_points().tolist() for box in boxes]


def _unless_rehearsing(draw: Callable[[Any], None]) -> Callable[[Any], None]:
    """The first drawing is only to lay the figure out, and its renderer has been told to idle."""
    return lambda renderer: draw(renderer) if ismethod(renderer.open_group) else None
