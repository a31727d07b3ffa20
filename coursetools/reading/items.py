"""What the checks need to know about a page, as a flat list in reading order."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeAlias

from coursetools.reading.macros import Macros
from coursetools.reading.yamlfile import Node
from coursetools.source import Fault, Span


@dataclass(frozen=True)
class Prose:
    span: Span
    markdown: bool = True  # an entry's name is plain text
    code: str = ""  # as typed, if it stands between backticks


@dataclass(frozen=True)
class Maths:
    span: Span
    display: bool
    typed: str = ""  # in a caption or title, if it differs: Quarto reads those for itself
    check: str = ""  # the NAME of a {check=NAME} after it


@dataclass(frozen=True)
class Quote:
    r"""\q{shown}{expression}"""

    shown: Span
    expression: Span


class Shows(Enum):
    """What readers get of a chunk."""

    CODE = auto()
    OUTPUT = auto()
    NOTHING = auto()  # though later chunks may use what it sets
    NEVER = auto()  # it stands in a hidden block


@dataclass(frozen=True)
class Chunk:
    span: Span  # the code, with its option lines
    options: Node
    hidden: bool  # `include: false`; the names it sets become symbols in maths
    shows: Shows = Shows.CODE
    typed: str = ""  # as readers see it, with any of IPython's magics


@dataclass(frozen=True)
class Inline:
    """`{python} expression`, in a sentence."""

    span: Span  # the expression
    number: int  # which finds its place in the tree


@dataclass(frozen=True)
class Open:
    """The start of a section, or of a fenced div with these classes."""

    span: Span
    classes: tuple[str, ...]
    on_web: bool = True
    attributes: tuple[tuple[str, str], ...] = ()
    heading: tuple[int, tuple[str, ...]] = (0, ())  # a section's level, and its own classes

    @property
    def check(self) -> str:
        return dict(self.attributes).get("check", "")


@dataclass(frozen=True)
class Close:
    pass


@dataclass(frozen=True)
class Hidden:
    """Attributes that keep something from some or all readers."""

    span: Span


@dataclass(frozen=True)
class Link:
    span: Span
    embedded: bool  # the browser fetches it unasked
    is_image: bool = False  # in Markdown, and so in every output


@dataclass(frozen=True)
class Citation:
    """@name: a cross-reference or a bibliography key."""

    span: Span


@dataclass(frozen=True)
class Anchor:
    span: Span
    name: str


@dataclass(frozen=True)
class Raw:
    span: Span
    format: str


@dataclass(frozen=True)
class Shortcode:
    span: Span
    name: str
    arguments: tuple[str, ...]


@dataclass(frozen=True)
class Fragment:
    """A YAML value that is Markdown, not yet parsed. Alt text is `plain`: it cannot show maths."""

    node: Node
    plain: bool = False
    macros: Macros = field(default_factory=Macros)  # those that are defined above it


Item: TypeAlias = (
    Prose
    | Maths
    | Quote
    | Chunk
    | Inline
    | Open
    | Close
    | Hidden
    | Link
    | Citation
    | Anchor
    | Raw
    | Shortcode
    | Fragment
    | Fault
)

SECTION = "section"
