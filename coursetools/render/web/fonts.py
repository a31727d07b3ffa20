"""Each web font in two parts, so that most pages load only the small one.

The small part has the characters that lessons commonly use. A browser fetches the whole font
when a page has any other of its characters.
"""

import importlib.metadata
import logging
import re
import string
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from coursetools import installing, toolchain
from coursetools.render.files import Files, read_files, write_files
from coursetools.store import file_digest

COMMON = (
    f"{string.ascii_letters}{string.digits}{string.punctuation} \xa0\u2009\u200b"  # and spaces
    "–—‘’“”…•·×÷±−°²↑£€äçÇéëöü\N{COMBINING MACRON}"
    "αβγδεϵηθλμνπρστϕφχωΓΔΘΛΣΦΩ"
    "ˉˆ˜′∣∗⋅⋯≈∼≤≥∝∞→⇒∈ℓ∂√∑∏∫⌈⌉⌊⌋⟨⟩\ue020"  # the last is KaTeX's stroke through ≠
)


class Face(NamedTuple):
    family: str
    style: str
    weights: tuple[int, ...]  # one, or the ends of a range
    package: str  # its folder among the toolchain's Node packages
    address: str  # of the whole font, under assets/


def _text(family: str, style: str) -> Face:
    name = family.lower().replace(" ", "-")
    address = f"{name}/{name}-latin-wght-{style}.woff2"
    return Face(family, style, (400, 700), f"@fontsource-variable/{name}/files", address)


def _maths(family: str, cut: str) -> Face:
    style, weight = "italic" if "Italic" in cut else "normal", 700 if "Bold" in cut else 400
    address = f"katex/fonts/KaTeX_{family}-{cut}.woff2"
    return Face(f"KaTeX_{family}", style, (weight,), "katex/dist/fonts", address)


TEXT = [_text(f, s) for f in ("Source Serif 4", "Source Sans 3") for s in ("normal", "italic")]
MATHS = [
    *(_maths("Main", cut) for cut in ("Regular", "Bold")),
    *(_maths("Math", cut) for cut in ("Italic", "BoldItalic")),
    _maths("AMS", "Regular"),
    *(_maths(f"Size{size}", "Regular") for size in range(1, 5)),
]


def small_fonts() -> Files:
    """With their style sheets, by address under assets/. They take seconds, so are made once."""
    cutter = file_digest(Path(__file__)), importlib.metadata.version("fonttools")
    folder = installing.folder_for(toolchain.NODE_LOCK, *cutter)

    def fill() -> None:
        text = "".join(_cut(face, folder) for face in TEXT)
        maths = (toolchain.node_modules() / "katex/dist/katex.min.css").read_text(encoding="utf-8")
        for face in MATHS:  # KaTeX's own rule has no range, so it would fetch the whole font
            own = rf"@font-face\{{[^}}]*{PurePosixPath(face.address).name}[^}}]*\}}"
            maths = re.sub(own, _cut(face, folder).replace('url("katex/', 'url("'), maths)
        write_files(folder, {"fonts.css": text.encode(), "katex/katex.min.css": maths.encode()})

    toolchain.install()
    installing.once("the web fonts", folder, fill)
    return read_files(folder, "**/*.css", "**/*.woff2")


def _cut(face: Face, folder: Path) -> str:
    """Write the small part, and return the rules for both parts."""
    from fontTools import subset  # slow to import, and seldom needed
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)  # it remarks on KaTeX's timestamps
    source = toolchain.node_modules() / face.package / PurePosixPath(face.address).name
    font = TTFont(source, recalcTimestamp=False)
    every = set(font.getBestCmap())
    common = every & set(map(ord, COMMON))
    options = subset.Options(hinting=False, name_IDs=["*"])
    options.layout_features += ["tnum"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=common)
    cutter.subset(font)
    if is_text := len(face.weights) > 1:
        font = instantiateVariableFont(font, {"wght": face.weights})
    small = face.address.replace(".woff2", "-common.woff2")
    (folder / small).parent.mkdir(parents=True, exist_ok=True)
    font.save(folder / small)
    return "".join(
        f'@font-face {{ font-family: "{face.family}"; font-style: {face.style}; '
        f"font-weight: {' '.join(map(str, face.weights))}; "
        f"font-display: {'fallback' if is_text else 'block'}; "
        f'src: url("{address}"); unicode-range: {_ranges(characters)}; }}\n'
        for address, characters in [(face.address, every - common), (small, common)]
        if characters
    )


def _ranges(characters: Iterable[int]) -> str:
    known = set(characters)
    firsts, lasts = (sorted(c for c in known if c + step not in known) for step in (-1, 1))
    return ",".join(f"U+{a:X}-{b:X}" for a, b in zip(firsts, lasts, strict=True))
