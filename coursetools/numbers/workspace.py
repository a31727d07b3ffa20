"""Run a page's chunks in order, as Jupyter would, and keep track of what is computed."""

import ast
import contextlib
import io
import re
import tokenize
import traceback
import warnings
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Protocol

from coursetools import limits
from coursetools.numbers.lineage import Binding
from coursetools.reading.items import Chunk, Inline, Shows
from coursetools.running import showing
from coursetools.running.folders import Folders
from coursetools.source import Fault, Faults, Span, one_line

if TYPE_CHECKING:
    from coursetools.running.pictures import Pictures

MODULE = "coursestats"


def loaded(node: ast.AST) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}


def _free(node: ast.AST) -> set[str]:
    """The names that it reads from the page, and not from a loop or parameter of its own."""
    read = {name for child in ast.iter_child_nodes(node) for name in _free(child)}
    match node:
        case ast.Name(name, ast.Load()):
            return {name}
        case ast.Lambda(arguments) | ast.FunctionDef(args=arguments):
            own = {n.arg for n in ast.walk(arguments) if isinstance(n, ast.arg)}
            return read - own | _free(arguments)
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            targets = (n for loop in node.generators for n in ast.walk(loop.target))
            own = {n.id for n in targets if isinstance(n, ast.Name)}
            return read - own | _free(node.generators[0].iter)
    return read


def is_calculation(node: ast.AST) -> bool:
    return any(isinstance(n, ast.BinOp | ast.Call | ast.Compare) for n in ast.walk(node))


def stored(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {(name.asname or name.name).partition(".")[0] for name in statement.names}
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    names: set[str] = set()
    waiting: list[ast.AST] = [statement]
    for node in waiting:  # which grows
        if isinstance(node, ast.Name):
            names |= {node.id} if isinstance(node.ctx, ast.Store) else set()
        elif not isinstance(node, ast.comprehension | ast.Constant):
            waiting += ast.iter_child_nodes(node)
    return names


def assignments(statement: ast.stmt) -> Iterator[tuple[set[str], ast.AST]]:
    """Each group of names that a statement sets, with the code that gives their value."""
    match statement:
        case ast.Assign(targets=[ast.Tuple(elts=names)], value=ast.Tuple(elts=values)) if len(
            names
        ) == len(values):
            for name, value in zip(names, values, strict=True):
                yield stored(ast.Assign([name], value)), value
        case ast.Assign(value=value) | ast.AnnAssign(value=ast.expr() as value):
            yield stored(statement), value
        case _:
            yield stored(statement), statement


def parse_code(code: Span) -> ast.Module:
    try:
        return ast.parse(code.text)
    except SyntaxError as error:
        fault = code.line(error.lineno or 1).fault(f"this is not valid Python: {error.msg}")
        raise Faults([fault]) from None


def comments(code: Span) -> Iterator[tuple[int, str]]:
    """Each comment, with its line in the chunk."""
    for token in tokenize.generate_tokens(io.StringIO(code.text).readline):
        if token.type == tokenize.COMMENT and not re.match(r"# ?\|", token.string):
            yield token.start[0], token.string


def words_in_code(code: Span) -> Iterator[Span]:
    """Comments and sentences in quotes, whose numbers are typed and not computed."""
    sentences = [
        (node.lineno, node.value)
        for node in ast.walk(parse_code(code))
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " in node.value
    ]
    for line, text in [*comments(code), *sentences]:
        text = re.sub(r"\{[^{}]*\}|%[-+ \d.]*[dfges]\b", "", text)  # format codes
        start = code.line(line).offsets[0]
        yield Span(code.source, text, [start] * (len(text) + 1))


@contextlib.contextmanager
def warnings_as_errors(strict: bool = True) -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.simplefilter("error" if strict else "ignore")
        warnings.simplefilter("ignore", ResourceWarning)  # as for open(name).read() in Jupyter
        yield


class Display(Protocol):
    def begin(self, chunk: Chunk) -> None: ...
    def write(self, text: str) -> None: ...
    def show(self, value: Any) -> None: ...
    def end(self) -> None: ...


class _Printed(io.StringIO):
    def __init__(self, hear: Callable[[str], None]) -> None:
        super().__init__()
        self._hear = hear

    def write(self, text: str) -> int:
        self._hear(text := showing.without_clock(text))
        return super().write(text)


class Workspace:
    def __init__(self, draw: bool = True, recorder: Display | None = None) -> None:
        self.draw = draw  # whether to make the call that ends a figure's chunk
        self.recorder = recorder
        self.pictures: Pictures | None = None
        self.strict = True  # refuse warnings and the like, which a course must not publish
        self.values: dict[str, Any] = {"__name__": "__main__", "display": self._display}
        self.computed: set[str] = set()  # names that come from the module or from a calculation
        self.origins: dict[str, str] = {}  # L → pilot.kernel, for messages
        self.bindings: dict[str, Binding] = {}
        self.shown: list[list[str]] = []  # for each chunk, a record of what it printed or drew
        self.made: list[list[str]] = []  # and of the values that it set
        self.forms: list[list[dict[str, Any]]] = []  # and the richer forms of what it showed
        self.inline: dict[int, str] = {}  # what each piece of inline code prints
        self.texts: list[str] = []  # what the last chunk printed or showed, but for figures
        self.figures: list[Any] = []  # that the latest chunk showed
        self.rewrite: Callable[[ast.Module], ast.Module] = lambda tree: tree  # before it runs
        self._characters = 0
        self._libraries: set[str] = set()
        self._displayed: list[str] = []

    def _count(self, text: str) -> None:
        self._characters += len(text)
        if self.strict and self._characters > limits.PRINTED_CHARACTERS:
            raise limits.Exceeded(
                f"this takes the page's output over {limits.PRINTED_CHARACTERS:,} characters; "
                "print less"
            )

    def _print(self, text: str) -> None:
        self._count(text)
        if self.recorder:
            self.recorder.write(text)

    def _display(self, *values: Any) -> None:
        for value in (value for value in values if value is not None):
            self._displayed.append(record(value))  # first, since drawing can move its parts
            self.texts.append("" if is_figure(value) else self._displayed[-1])
            self._count(self.texts[-1])
            if self.strict:
                forms = {"image/png": ""} if is_figure(value) else showing.forms_of(value)
                self.forms[-1].append(forms)
            self.figures += [value] if is_figure(value) and value not in self.figures else []
            if self.recorder:
                self.recorder.show(value)

    def run(self, chunk: Chunk, unchanged: Set[str] = frozenset()) -> Any:
        """Run a chunk, and return the value of its last line.

        Names in `unchanged` are set to the value that they have, so they keep their origin.
        """
        tree = parse_code(chunk.span)
        for statement in tree.body:
            if self.strict and "*" in stored(statement):
                message = "import each name, so that readers and the checker see where it is from"
                raise Faults([chunk.span.line(statement.lineno).fault(message)])
            self._trace(statement, unchanged)
            self.bind(statement, chunk, unchanged)
        tree = self.rewrite(tree)
        last = tree.body[-1] if tree.body else None
        out, err = _Printed(self._print), _Printed(self._count)
        if self.recorder:
            self.recorder.begin(chunk)
        self.forms.append([])
        self._displayed, self.texts, self.figures = [], [], []
        name, shown = f"<chunk {len(self.made)}>", None
        heeds_warnings = self.strict and not chunk.options.get("warning").is_false
        try:
            with (
                showing.as_in_jupyter(self._display) if self.strict else contextlib.nullcontext(),
                warnings_as_errors(heeds_warnings),
                contextlib.redirect_stdout(out),
                contextlib.redirect_stderr(err),
            ):
                body = tree.body[:-1] if isinstance(last, ast.Expr) else tree.body
                exec(compile(ast.Module(body, []), name, "exec"), self.values)
                has_figure = chunk.options.get("label").text.startswith("fig-")
                if isinstance(last, ast.Expr) and (self.draw or not has_figure):
                    shown = self._last_line(chunk, last.value, name)
                names = sorted(name for statement in tree.body for name in stored(statement))
                made = [record(self.values.get(name)) for name in names]
                silenced = re.search(r";\s*(#.*)?$", chunk.span.text.rstrip())
                figures = showing.pyplot_figures()
                drawn = showing.is_by_product(shown) or any(shown is figure for figure in figures)
                self._display(None if silenced or drawn else shown, *figures)
        except (Exception, SystemExit, limits.Exceeded) as error:
            if not self.strict and chunk.options.get("error").is_true:  # it fails on purpose
                return None
            frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == name]
            place = chunk.span.line(frames[0].lineno or 1) if frames else chunk.span
            verb = "warns" if isinstance(error, Warning) else "fails"
            message = f"this code {verb} with {describe(error)}; mend the cause"
            if isinstance(error, limits.Exceeded | showing.Unshowable):
                message = str(error)
            elif isinstance(error, Warning):
                message += ", or if it is harmless, add `#| warning: false`"
            elif isinstance(error, ModuleNotFoundError):
                message += ". A package of your own choice goes in requirements.txt"
            raise Faults([in_its_file(error) or place.fault(message)]) from None
        finally:
            if self.recorder:
                self.recorder.end()
        if heeds_warnings and err.getvalue():
            message = (
                f"this chunk writes to stderr: {one_line(err.getvalue())[:500]}; mend the cause"
            )
            raise Faults([chunk.span.fault(message)])
        self.shown.append([out.getvalue(), *self._displayed])
        self.texts.append(out.getvalue())
        self.made.append(made)
        return shown

    def _last_line(self, chunk: Chunk, code: ast.expr, name: str) -> Any:
        value = partial(eval, compile(ast.Expression(code), name, "eval"), self.values)
        if self.pictures and chunk.shows is Shows.OUTPUT and isinstance(code, ast.Call):
            return self.pictures.call(len(self.made), code, self.values, value)
        return value()

    def evaluate(self, code: Inline) -> Any:
        """Run inline code, and return its value."""
        try:
            with warnings_as_errors(), contextlib.redirect_stdout(_Printed(self._count)):
                value = eval(compile(code.span.text, "<inline>", "eval"), self.values)
                self.inline[code.number] = text = str(value)
                self._count(text)
        except (Exception, SystemExit, limits.Exceeded) as error:
            message = f"this inline code fails with {describe(error)}; mend the cause"
            raise Faults([in_its_file(error) or code.span.fault(message)]) from None
        rich = any(hasattr(type(value), f"_repr_{kind}_") for kind in ("markdown", "html", "png"))
        if value is None or rich or "\n" in text.strip() or re.search(r" at 0x\w+>", text):
            message = (
                f"this inline code gives a {type(value).__name__}, which cannot stand in a "
                "sentence; make it give a number or plain words, or move it to a chunk"
            )
            raise Faults([code.span.fault(message)])
        return value

    def bind(self, statement: ast.stmt, chunk: Chunk, unchanged: Set[str] = frozenset()) -> None:
        self.bindings |= {
            name: Binding(name, ast.unparse(code), chunk, statement.lineno, self.inputs_of(code))
            for names, code in assignments(statement)
            for name in names - unchanged
        }

    def inputs_of(self, code: ast.AST) -> tuple[Binding, ...]:
        return tuple(self.bindings[name] for name in sorted(_free(code) & self.bindings.keys()))

    def _trace(self, statement: ast.stmt, unchanged: Set[str]) -> None:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            module = getattr(statement, "module", None) or statement.names[0].name
            ours = module.partition(".")[0] == MODULE
            (self.computed if ours else self._libraries).update(stored(statement))
            return
        for names, value in assignments(statement):
            names -= unchanged
            filled = {  # as in results[name] = …
                name
                for node in ast.walk(statement)
                if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
                for name in loaded(node.value)
            }
            inputs = loaded(value)
            defined = inputs & (self.values.keys() | self.origins.keys())
            if (
                inputs & (self.computed | self._libraries)
                or (is_calculation(value) and defined)
                or isinstance(value, ast.FunctionDef | ast.Lambda)
                or not self.strict  # notes have no module, and declare no givens
            ):
                self.computed |= names | filled
            else:
                self.computed -= names
            plain = len(names) == 1 and isinstance(value, ast.Attribute | ast.Name)
            self.origins |= {name: ast.unparse(value) if plain else name for name in names}


def describe(error: BaseException) -> str:
    return one_line(f"{type(error).__name__}: {error}"[:1000])


def in_its_file(error: BaseException) -> Fault | None:
    """An error with a `filename`, `lineno` and `msg` in the course stands there, for every page."""
    name, line, message = (getattr(error, part, None) for part in ("filename", "lineno", "msg"))
    file, root = Path(str(name)).resolve(), Folders.root or Path.cwd()
    if line and message and file.is_relative_to(root) and file.is_file():
        return Fault(file.relative_to(root).as_posix(), line, one_line(message))
    return None


_ARTIST_DATA: dict[str, Callable[[Any], Any]] = {
    "lines": lambda line: line.get_xydata().tolist(),
    "patches": lambda patch: (
        patch.get_patch_transform().transform(patch.get_path().vertices).tolist()
    ),
    "collections": lambda c: (c.get_offsets().tolist(), [p.vertices for p in c.get_paths()]),
    "images": lambda image: image.get_array(),
    "texts": lambda text: text.get_text(),
}


@dataclass
class StandIn:
    """For a figure that an earlier run drew."""

    record: str


def is_figure(value: Any) -> bool:
    return (hasattr(type(value), "savefig") and hasattr(value, "axes")) or isinstance(
        value, StandIn
    )


def record(value: Any) -> str:
    """A value as text that is the same whenever the value is. A figure is its plotted data."""
    if isinstance(value, StandIn):
        return value.record
    if isinstance(value, ModuleType):  # its repr has its folder, which is new in each build
        return f"<module {value.__name__}>"
    if is_figure(value):
        value = [
            data(artist)
            for axes in value.axes
            for kind, data in _ARTIST_DATA.items()
            for artist in getattr(axes, kind)
        ]
    elif type(value).__module__ == "IPython.core.display" and not hasattr(
        value, "_repr_mimebundle_"
    ):
        value = getattr(value, "data", None)  # Markdown(…) has one repr for any text
    return re.sub(r"0x[0-9A-Fa-f]+", "", showing.without_clock(repr(value)))
