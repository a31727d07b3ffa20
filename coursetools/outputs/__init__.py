"""Everything that a build makes. To add an output, write its module and list it here."""

from typing import Any

from coursetools.outputs.aliases import Aliases
from coursetools.outputs.assets import Assets
from coursetools.outputs.book import Book, Chapters
from coursetools.outputs.calendar import Calendar
from coursetools.outputs.citations import CitationFiles
from coursetools.outputs.deck import Decks, DecksWithNotes
from coursetools.outputs.formula import FormulaPages, Formulas
from coursetools.outputs.handout import Handouts
from coursetools.outputs.kit_pdfs import Plans, SlidePdfs, Worksheets
from coursetools.outputs.lab import LabNotebooks, SolvedLabs
from coursetools.outputs.linked import LinkedFiles
from coursetools.outputs.not_found import NotFound
from coursetools.outputs.notebook import Notebooks
from coursetools.outputs.output import Output
from coursetools.outputs.page import Pages
from coursetools.outputs.practice import PracticeFrame, PracticePages
from coursetools.outputs.practice_data import PracticeData
from coursetools.outputs.search import EntryIndex, SearchIndex
from coursetools.outputs.sitemap import Sitemap
from coursetools.outputs.syllabus import Syllabus
from coursetools.outputs.wheel import StudentsWheel
from coursetools.paths import VERBATIM
from coursetools.project import Project

# An output comes after those that it is made from. Where two make one file, the later one wins.
OUTPUTS: list[Output[Any, Any]] = [
    NotFound(),
    Aliases(),
    Handouts(),
    Syllabus(),
    Pages(),
    PracticeFrame(),
    PracticeData(),
    Formulas(),
    EntryIndex(),
    Notebooks(),
    LabNotebooks(),
    SlidePdfs(),
    Worksheets(),
    Decks(),
    Chapters(),
    Book(),
    Calendar(),
    CitationFiles(),
    StudentsWheel(),
    Assets(),
    PracticePages(),
    FormulaPages(),
    Sitemap(),
    LinkedFiles(),
    SearchIndex(),
]
# Their addresses are under _private/. They are made apart, so nothing can link to them.
PRIVATE_OUTPUTS: list[Output[Any, Any]] = [
    SolvedLabs(),
    Plans(),
    Worksheets(),  # to photocopy before the lesson is out
    DecksWithNotes(),
]


def downloads(project: Project) -> set[str]:
    """What the site offers besides its web pages."""
    made = {address for output in OUTPUTS for address in output.addresses(project)}
    verbatim = {path for path in project.public_files if path.startswith(VERBATIM)}
    return {address for address in made if not address.endswith((".html", "/"))} | verbatim
