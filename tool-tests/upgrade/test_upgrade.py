"""From one small release to the next."""

import io
import json
import shutil
import sys

import pytest
from copies import RUN_PY, as_bytes, copy_of, files, release

from coursetools.source import CourseError
from coursetools.upgrade.command import undo, upgrade

PAGE = "one\ntwo\nthree\nfour\n"
LAB = "---\nlab: true\n---\n"
DATA, LEDGER, BACKUP = "coursestats/data/a.csv", "reference/published.json", "_private/upgrades/1"
CITATION = "title: T\nabstract: {}\nauthors:\n  - name: {}\nversion: {}\ndate-released: {}\n"


@pytest.fixture
def upgraded(tmp_path, capsys):
    """Upgrade a copy with these edits; give its files and what was said."""

    def run(base, edits, new):
        copy_of(release("1.0", base), tmp_path, edits)
        upgrade(tmp_path, release("1.1", new))
        return files(tmp_path), capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("path", "base", "yours", "ours", "result", "says"),
    [
        ("a.qmd", "a\n", "a\n", "b\n", "b\n", ""),
        ("a.qmd", None, None, "b\n", "b\n", ""),
        ("a.qmd", "a\n", "a\r\n", None, None, ""),
        ("a.qmd", "a\n", "\ufeffa\r\n", "b\nc\n", "\ufeffb\r\nc\r\n", ""),
        ("a.qmd", "a\n", "mine", "a\n", "mine", ""),
        ("a.qmd", None, "mine", None, "mine", ""),
        ("a.qmd", "a\n", None, "b\n", None, "a.qmd: you deleted it"),
        ("a.qmd", "a\n", "mine\n", None, "mine\n", "a.qmd: you edited it"),
        ("a.qmd", "a\nb\n", "A\r\nb\r\n", "a\nB\n", "A\r\nB\r\n", "edits:\n  a.qmd"),
        ("_quarto.yml", "a\n", "a\n", "b\n", "a\n", ""),
        ("theme.yml", "a\n", "a\n", None, "a\n", ""),
        ("requirements.txt", "a\n", None, "b\n", None, ""),
        ("term.yml", None, "mine\n", "b\n", "mine\n", ""),
        ("syllabus.qmd", None, None, "b\n", "b\n", "fill it in, or delete it"),
        ("syllabus.qmd", None, "mine\n", "b\n", "mine\n", ""),
        ("syllabus.qmd", "a\n", "a\n", "b\n", "a\n", ""),
        ("syllabus.qmd", "a\n", None, "b\n", None, ""),
        ("topics/a.qmd", None, "mine\n", "b\n", "mine\n", "topics/a-supplied.qmd"),
        ("labs/a.qmd", None, "mine\n", LAB, "mine\n", "not-merged/labs/a.qmd"),
        ("problems/a.qmd", None, "mine\n", "ours\n", "mine\n", "not-merged/problems/a.qmd"),
        ("slides/a.qmd", None, "mine\n", "ours\n", "mine\n", "not-merged/slides/a.qmd"),
        ("labs/a.qmd", LAB, "mine\n", LAB + "b\n", "mine\n", "not-merged/labs/a.qmd"),
        ("labs/a.qmd", LAB + "a\nb\n", LAB + "A\nb\n", LAB + "a\nB\n", LAB + "A\nB\n", ""),
        ("topics/_metadata.yml", None, "toc: no", "format: a\n", "toc: no\nformat: a\n", ""),
        (DATA, "x\n1\n", "x\n1\n", "x\n2\n", "x\n2\n", ""),
        (DATA, "x\n1\n", "x\n1\n", None, "x\n1\n", "your pages may use it"),
        (".gitignore", "a\n", "a\nmine\n", "ours\n", "ours\na\nmine\n", ""),
    ],
)
def test_what_becomes_of_a_file(upgraded, path, base, yours, ours, result, says):
    base, ours = ({} if text is None else {path: text} for text in (base, ours))
    now, said = upgraded(base, {path: yours}, ours)
    assert now.get(path) == (result and result.encode())
    assert says in said


@pytest.mark.parametrize("own", ["Syllabus.pdf", "admin/syllabus-2027.qmd"])
def test_a_copy_with_a_syllabus_elsewhere_gets_no_second(upgraded, own):
    now, said = upgraded({}, {own: "mine"}, {"syllabus.qmd": "ours\n"})
    assert "syllabus.qmd" not in now and f"you have {own}" in said


@pytest.mark.parametrize("base", [{"a.qmd": "same\nold\n"}, {}])
def test_a_conflict_is_marked_and_listed_and_stops_the_next_upgrade(upgraded, tmp_path, base):
    now, said = upgraded(base, {"a.qmd": "same\nmine\n"}, {"a.qmd": "same\nours\n"})
    line = now["a.qmd"].decode().splitlines().index("<<<<<<< yours") + 1
    assert f"<<<<<<<:\n  a.qmd:{line}\n" in said
    assert (
        now["a.qmd"].index(b"mine") < now["a.qmd"].index(b"=======") < now["a.qmd"].index(b"\nours")
    )
    with pytest.raises(CourseError, match=f"a.qmd:{line}: a conflict"):
        upgrade(tmp_path, release("1.2", {}))


@pytest.mark.parametrize(
    "path",
    [
        "index.qmd",
        "_quarto.yml",
        "coursestats/x.py",
        "docs/a.md",
        "tests/test_a.py",
        "references.bib",
        ".github/workflows/publish.yml",
    ],
)
def test_check_stops_at_a_conflict_in_any_text_file(course, path):
    course.write(path, "a\r\n<<<<<<< yours\r\nb\r\n>>>>>>> release 2\r\n")
    course.write("_private/old.qmd", "<<<<<<< yours\n")
    [fault] = course.check()
    assert fault.startswith(f"{path}:2: a conflict is marked here")


@pytest.mark.parametrize(
    ("path", "base", "yours", "ours"),
    [
        ("logo.png", b"\0a\n", b"\0b\n", b"\0c\n"),
        ("a.qmd", b"a\n", "caf\xe9\n".encode("cp1252"), b"b\n"),
        (DATA, b"x\n1\n2\n3\n", b"x\n1\n2\n3\n4\n", b"x\n9\n2\n3\n"),
    ],
)
def test_what_must_not_be_merged_stays_with_ours_set_by(
    upgraded, tmp_path, path, base, yours, ours
):
    now, said = upgraded({path: base}, {path: yours}, {path: ours})
    assert now[path] == yours
    assert (tmp_path / BACKUP / "not-merged" / path).read_bytes() == ours
    assert f"{BACKUP}/not-merged/{path}" in said
    assert ours not in now.values()


def test_a_link_or_a_file_in_the_way_is_left(tmp_path):
    edits = {"a.qmd": None, "labs": "my file", "b.qmd/notes": "mine"}
    root = copy_of(release("1.0", {"a.qmd": "a\n"}), tmp_path / "copy", edits)
    (tmp_path / "shared.qmd").write_text("a\n")
    (root / "a.qmd").symlink_to(tmp_path / "shared.qmd")
    upgrade(root, release("1.1", dict.fromkeys(["a.qmd", "b.qmd", "labs/c.qmd"], "new\n")))
    assert (root / "a.qmd").is_symlink()
    assert {"a.qmd": b"a\n", "labs": b"my file", "b.qmd/notes": b"mine"}.items() <= files(
        root
    ).items()
    assert files(root / BACKUP / "not-merged").keys() == {"a.qmd", "b.qmd", "labs/c.qmd"}


@pytest.mark.parametrize(
    ("yours", "merged"),
    [
        (("old", "Ada", "3.1", "2027-09-01"), ("new", "Ada", "3.1", "2027-09-01")),
        (("old", "Us", "3.1", "2026-01-01"), ("new", "All", "3.1", "2026-01-01")),
        (
            ("old", "Ada\n\n  - name: B\\1", "1.0", "2026-01-01"),
            ("new", "Ada\n\n  - name: B\\1", "1.1", "2027-01-01"),
        ),
    ],
)
def test_their_authors_and_edition_stand(upgraded, yours, merged):
    base, ours = ("old", "Us", "1.0", "2026-01-01"), ("new", "All", "1.1", "2027-01-01")
    now, _ = upgraded(*({"CITATION.cff": CITATION.format(*v)} for v in (base, yours, ours)))
    assert now["CITATION.cff"].decode() == CITATION.format(*merged)


def test_the_ledger_loses_no_id_or_tex_and_gains_none_without_an_entry(upgraded):
    def ledger(**histories):
        return {LEDGER: json.dumps({"reference": histories})}

    entries = {"reference/01-a.yml": "- id: a\n", "reference/02-b.yml": "- id: b\n"}
    more = {"reference/01-a.yml": "- id: a\n- id: new\n", "reference/02-b.yml": "- id: unwanted\n"}
    now, _ = upgraded(
        ledger(a=["1"], b=["1"], c=["1"]) | entries,
        ledger(a=["1", "mine"], c=["1"], own=["1"]) | {"reference/02-b.yml": None},
        ledger(a=["1", "ours"], b=["1", "2"], new=["1"], unwanted=["1"]) | more,
    )
    kept = {"a": ["1", "mine", "ours"], "c": ["1"], "own": ["1"], "new": ["1"]}
    assert json.loads(now[LEDGER]) == {"reference": kept}


def test_a_broken_ledger_stops_it_before_any_change(upgraded, tmp_path):
    with pytest.raises(CourseError, match=f"{LEDGER}:2: "):
        upgraded({LEDGER: "{}"}, {LEDGER: "{\n,}"}, {LEDGER: "{}", "a.qmd": "a"})
    assert not {"a.qmd", "_private"} & {path.name for path in tmp_path.iterdir()}


def test_edits_to_run_py_and_to_a_dropped_module_are_set_aside(upgraded, tmp_path):
    edits = {"run.py": "mine\n", "coursestats/old.py": "mine too\n"}
    now, said = upgraded({"coursestats/old.py": "a\n"}, edits, {})
    assert (now["run.py"], "coursestats/old.py" in now) == (RUN_PY, False)
    assert files(tmp_path / BACKUP / "set-aside") == as_bytes(edits)
    assert all(f"{BACKUP}/set-aside/{path}" in said for path in edits)


def stamps(root):
    return {path: path.stat().st_mtime_ns for path in root.rglob("*")}


def test_a_second_run_a_dry_run_and_an_older_release_change_nothing(tmp_path, capsys):
    new = release("1.10", {"a.qmd": "b\n"})
    before = stamps(copy_of(release("1.9", {"a.qmd": "a\n"}), tmp_path))
    upgrade(tmp_path, new, dry_run=True)
    assert "Update a.qmd" in capsys.readouterr().out
    assert stamps(tmp_path) == before
    upgrade(tmp_path, new)
    assert files(tmp_path) == new.course | new.pin()
    before = stamps(tmp_path)
    upgrade(tmp_path, new)
    with pytest.raises(CourseError, match=r"the older 1\.9"):
        upgrade(tmp_path, release("1.9", {}))
    assert stamps(tmp_path) == before


def test_another_build_of_the_same_version_is_another_release(tmp_path):
    upgrade(copy_of(release("1.0", {"a": "a"}), tmp_path), new := release("1.0", {"a": "b"}))
    assert files(tmp_path) == new.course | new.pin()


@pytest.mark.parametrize(("answer", "text"), [("y\n", "b\n"), ("n\n", "a\n"), ("\n", "a\n")])
def test_at_a_terminal_it_says_what_it_will_do_and_asks(upgraded, monkeypatch, answer, text):
    monkeypatch.setattr(
        sys, "stdin", type("Terminal", (io.StringIO,), {"isatty": lambda _: True})(answer)
    )
    now, said = upgraded({"a.qmd": "a\n"}, {}, {"a.qmd": "b\n"})
    assert said.index("Files to update: 1") < said.index("Go ahead?")
    assert now["a.qmd"] == text.encode()


def test_undo_restores_the_bytes_one_upgrade_at_a_time(tmp_path):
    base = {"a.qmd": PAGE, "old/b.qmd": "b\n", "c.qmd": "c\n"}
    copy_of(release("1.0", base), tmp_path, {"a.qmd": "\ufeffmine\r\n" + PAGE, "run.py": "#!"})
    (tmp_path / "old/b.qmd").chmod(0o755)
    states = [files(tmp_path)]
    for version in ("1.1", "1.2"):
        upgrade(tmp_path, release(version, {"a.qmd": PAGE + version, "new/d.qmd": version}))
        states.append(files(tmp_path))
        shutil.rmtree(tmp_path / ".course")
    for state in reversed(states[:-1]):
        undo(tmp_path)
        assert files(tmp_path) == state
    assert (tmp_path / "old/b.qmd").stat().st_mode & 0o777 == 0o755
    assert not (tmp_path / "new").exists()
    with pytest.raises(CourseError, match="no upgrade to undo"):
        undo(tmp_path)


def test_undo_keeps_the_edits_made_since(upgraded, tmp_path):
    new = {"a.qmd": PAGE.replace("one", "ONE"), "b.qmd": "b\n", "c.qmd": "ours\n"}
    upgraded({"a.qmd": PAGE, "c.qmd": "c\n"}, {}, new)
    since = {"a.qmd": new["a.qmd"] + "five\n", "b.qmd": "mine\n", "c.qmd": "mine\n", "d.qmd": "d"}
    for path, text in since.items():
        (tmp_path / path).write_text(text)
    undo(tmp_path)
    now = files(tmp_path)
    assert (now["a.qmd"].decode(), now["b.qmd"], now["d.qmd"]) == (PAGE + "five\n", b"mine\n", b"d")
    assert now["c.qmd"].startswith(b"<<<<<<< yours\nmine\n")


@pytest.mark.parametrize(
    ("content", "says"), [(None, "has no wheel in _tool/"), (b"PK", "is damaged")]
)
def test_a_lost_wheel_is_named(tmp_path, content, says):
    old = release("1.0", {})
    with pytest.raises(CourseError, match=says):
        upgrade(copy_of(old, tmp_path, {old.wheel_path: content}), release("1.1", {}))


@pytest.mark.parametrize("deleted", [False, True])
def test_our_topic_takes_another_name_beside_their_own_and_keeps_it(upgraded, tmp_path, deleted):
    def course(name, text):
        return {
            f"topics/{name}.qmd": text,
            f"labs/{name}.qmd": f"{LAB}[fit](/topics/{name}.qmd#b)\n",
            "topics/fit-more.qmd": f"needs: [one, {name}]\n\n- fit [it](/topics/fit-more.qmd)\n",
            "reference/a.yml": f"  - id: fit\n    week: {name}\n    see: /topics/{name}.qmd\n",
            "plans/a.yml": f"weeks:\n  - one # fit\n  - [two, {name}]\n",
        }

    own = {"topics/fit.qmd": "mine\n", "mine.qmd": "[mine](/topics/fit.qmd)\n"}
    now, _ = upgraded({}, own, course("fit", "old\n"))
    assert as_bytes(own | course("fit-supplied", "old\n")).items() <= now.items()
    later = own | course("fit-supplied", "new\n")
    if deleted:
        (tmp_path / "topics/fit-supplied.qmd").unlink()
        del later["topics/fit-supplied.qmd"]
    upgrade(tmp_path, release("1.2", course("fit", "new\n")))
    assert as_bytes(later).items() <= files(tmp_path).items()
    assert "labs/fit.qmd" not in files(tmp_path)
