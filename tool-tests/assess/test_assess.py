"""`course assess`, from the command to the files that an instructor prints and uploads."""

import io
import re
import shutil
import zipfile
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from small import SmallCourse
from small_problems import BANK, PATH, drawn, with_bank
from support import pdf_pages

from coursetools.problems.model import as_text
from coursetools.render.files import read_files

pytestmark = pytest.mark.slow

SEED = "_private/assessment-seed.txt"
HOME = "_private/assessments/02-shares"
FEW = ("between(20, 200)", "between(14, 17)")  # 42 pairs of numbers at most, of which 30 are public
FIXED = [("between(20, 200)", "40"), ("between(3, n - 3)", "10")]


def assess(course, *arguments):
    done = course.call("assess", *arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def counts(text):
    return [(int(k), int(n)) for n, k in re.findall(r"Of (\d+) \w+, (\d+) are good", text)]


def text_of(course, name):
    return " ".join(" ".join(pdf_pages(course.root / HOME / name)).split())


def in_quiz(course):
    return counts(course.read(f"{HOME}/02-shares-moodle.xml"))


def files(course):
    return read_files(course.root / HOME, "**/*")


@pytest.fixture(scope="session")
def first(once, shared_folder):
    """A course with two forms of a problem that has few variants, and what the command said."""

    def make():
        course = SmallCourse(shared_folder / "assessed")
        with_bank(course, FEW)
        course.write("term.yml", "start: 2099-01-05\nrelease: by-date\nweeks: [2]\n")
        return course, assess(course, "2")

    return once("the first assessment of the small course", make)


@pytest.fixture
def assessed(first, course):
    shutil.copytree(first[0].root, course.root, dirs_exist_ok=True)
    return course


def test_each_key_answers_its_own_form(first):
    course, _ = first
    right = []
    for letter in "AB":
        form, key = (text_of(course, f"{kind}-{letter}.pdf") for kind in ("form", "key"))
        [(k, n)] = counts(form)
        listed = pdf_pages(course.root / HOME / f"key-{letter}.pdf")[0]
        shown, low, high, odds = map(
            Fraction, re.search(r"1\(a\) 2 (\S+) (\S+) to (\S+) (\S+) Those", listed).groups()
        )
        assert low < Fraction(k, n) < high < low + Fraction(1, 100)
        assert abs(shown - Fraction(k, n)) <= Fraction(1, 2000)
        assert abs(odds - Fraction(k, n - k)) <= Fraction(1, 2000)
        right += re.findall(r"1\(b\) 2 ([AB])", listed)
        assert f"{right[-1]}. {'Yes' if 2 * k > n else 'Not so'}" in form
        assert re.search(r"· (\w{5}) Page 1 of 1", form)[1] in key
        assert "(to 3 decimal places)" in form
        assert "A share" in key
        assert not re.search(r"A share|Divide|odds|Most are", form)
    assert sorted(right) == ["A", "B"]


def test_no_two_of_the_site_the_forms_and_the_quiz_share_a_variant(first):
    course, said = first
    public = [pair for v in drawn(course).variants() for pair in counts(as_text(v.stem))]
    printed = counts(text_of(course, "form-A.pdf") + text_of(course, "form-B.pdf"))
    every = [*public, *printed, *set(in_quiz(course))]
    assert len(public) + len(printed) == 32 < len(every) == len(set(every))
    assert f"only {len(every) - 32} variants left for the quiz" in said


def test_the_seed_is_in_its_own_file_alone(first):
    course, said = first
    secret = re.search(r"[0-9a-f]{32}", course.read(SEED))[0]
    holding = [n for n, data in read_files(course.root, "**/*").items() if secret.encode() in data]
    assert (holding, secret in said, SEED in said) == ([SEED], False, True)


def test_the_word_file_has_the_forms_questions_and_no_answers(first):
    course, _ = first
    with zipfile.ZipFile(course.root / HOME / "form-B.docx") as file:
        parts = {name: ElementTree.fromstring(file.read(name)) for name in file.namelist()}
    text = "".join(parts["word/document.xml"].itertext())
    assert counts(text) == counts(text_of(course, "form-B.pdf"))
    assert not re.search(r"A share|Divide|odds|Most are", text)
    assert "Form B" in "".join(parts["word/footer.xml"].itertext())


def test_a_colleague_with_the_seed_gets_the_same_bytes_and_more_forms_change_none(first, course):
    with_bank(course, FEW)
    (course.root / "_private").mkdir()
    as_saved = first[0].read(SEED).replace("\n", "\r\n").encode("utf-8-sig")
    (course.root / SEED).write_bytes(as_saved)
    assess(course, "weeks/02-shares.qmd")
    before = files(first[0])
    assert files(course) == before
    assess(course, "shares", "--forms", "3")
    forms = {name: data for name, data in before.items() if name.startswith(("form", "key"))}
    assert forms.items() < files(course).items()
    assert not set(counts(text_of(course, "form-C.pdf"))) & set(in_quiz(course))
    assess(course, "Week 2", "--forms", "1", "--variants", "0")
    assert {"form-C.pdf", "key-C.pdf", "02-shares-canvas.zip"} < files(course).keys()


def test_the_list_that_it_writes_gives_the_same_assessment(assessed):
    before = files(assessed)
    assert "earlier" not in assess(assessed, f"{HOME}.yml")
    assert files(assessed) == before


def test_neither_an_edit_nor_a_change_of_the_problem_loses_a_form(assessed):
    (assessed.root / HOME / "form-A.docx").write_bytes(b"My edit")
    before = files(assessed)
    assessed.edit(PATH, "Estimate the share that", "Guess the share that")
    said = assess(assessed, "2")
    assert read_files(assessed.root / HOME / "earlier-1", "**/*") == before
    assert "Guess the share" in text_of(assessed, "form-A.pdf")
    assert (after := files(assessed))["form-A.docx"] == b"My edit"
    assert zipfile.is_zipfile(io.BytesIO(after["form-A-new.docx"]))
    assert f"{HOME}/earlier-1/" in said
    assert "edited form-A.docx goes with" in said
    assert "earlier" not in assess(assessed, "2")
    assert files(assessed) == after


@pytest.mark.parametrize("harm", ["missing", "empty", "one digit", "two seeds"])
def test_a_lost_or_damaged_seed_is_not_replaced(assessed, harm):
    text = assessed.read(SEED)
    other = re.sub(r"\w(?=\w{31}-)", lambda digit: "01"[digit[0] == "0"], text)
    assessed.write(SEED, {"one digit": other, "two seeds": text + other}.get(harm, ""))
    if harm == "missing":
        (assessed.root / SEED).unlink()
    before = read_files(assessed.root / "_private", "**/*")
    done = assessed.call("assess", "2")
    assert f"{SEED} is {harm if harm == 'missing' else 'damaged'}" in done.stderr
    assert read_files(assessed.root / "_private", "**/*") == before


def test_a_private_copy_of_a_public_problem_avoids_its_variants(assessed):
    copy = (
        assessed.read(PATH)
        .replace("#share", "#mine")
        .replace("goals:", "lesson: 02-shares\ngoals:")
    )
    assessed.write("_private/problems/mine.qmd", copy)
    assessed.write("_private/02-shares.yml", "title: T\nforms: 0\nproblems: [2/mine]")
    assess(assessed, "_private/02-shares.yml")
    public = {pair for v in drawn(assessed).variants() for pair in counts(as_text(v.stem))}
    assert in_quiz(assessed)
    assert not public & set(in_quiz(assessed))


def test_a_problem_that_is_all_public_is_left_out_and_a_private_one_repeats(course):
    with_bank(course, *FIXED)
    mine = course.read(PATH).replace("#share", "#mine").replace("are good.", "are good, I see.")
    course.write("_private/problems/02-shares.qmd", mine)
    said = assess(course, "2", "--forms", "3")
    assert f"{PATH}:11: note: every variant of 02-shares/share is on the site" in said
    assert "02-shares/mine has 2 unpublished variants, which forms share" in said
    assert counts(text_of(course, "form-C.pdf")) == [(10, 40)]
    course.write("exam.yml", "title: T\nproblems:\n- 2/mine\n- 2/share\n")
    assert course.call("assess", "exam.yml").stdout.startswith("exam.yml:4: every variant of")


def test_a_wrong_private_problem_stops_it_at_its_line(assessed):
    wrong = BANK.replace("#share", "#mine").replace("1 - (n - k) / n", "1 - k / n")
    assessed.write("_private/problems/02-shares.qmd", wrong)
    done = assessed.call("assess", "2")
    assert re.match(r"_private/problems/02-shares.qmd:25: with seed \d+: the key", done.stdout)


def test_an_instructors_words_stay_words(assessed):
    words = '#panic() $x$ <b>&amp; *5%* \\q @me "Ñu" // ]'
    text = f"title: '{words}'\nforms: 1\ninstructions: '= {words}'\nproblems: [2/share]"
    assessed.write("assessments/02-shares.yml", text)
    assess(assessed, "assessments/02-shares.yml")
    with zipfile.ZipFile(assessed.root / HOME / "form-A.docx") as file:
        parts = [file.read(f"word/{name}.xml") for name in ("document", "footer")]
    in_word = "".join(text for part in parts for text in ElementTree.fromstring(part).itertext())
    assert text_of(assessed, "form-A.pdf").count(words) == in_word.count(words) == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("2 --forms 27", "--forms must be from 0 to 26"),
        ("2 --problems 61", "--problems must be from 1 to 60"),
        ("2 --variants -1", "--variants must be from 0 to 100"),
        ("2 --forms 0 --variants 0", "nothing to write"),
        ("shars", "did you mean `02-shares`?"),
        ("1", "no problems for 01-not-yet"),
        ("2-1", "ends before it begins"),
        ("midterm", "give its file: assessments/midterm.yml"),
        ("midterm.yml", "did you mean `assessments/midterm.yml`?"),
        ("2 assessments/midterm.yml", "give no other file"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(course, arguments, message):
    with_bank(course)
    course.write("assessments/midterm.yml", "")
    done = course.call("assess", *arguments.split())
    assert (done.returncode, message in done.stderr) == (1, True), done.stderr
    assert not (course.root / "_private").exists()
