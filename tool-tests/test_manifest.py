"""A release holds what is listed, whatever else lies in the folder."""

import shutil
import subprocess

import pytest
from copies import checkout, files
from strays import STRAYS
from support import ROOT, Course

from coursetools.manifest import StrayFile, listed


@pytest.fixture
def copy(tmp_path):
    return Course(checkout(tmp_path / "copy"))


def test_every_file_that_git_tracks_is_listed():
    if not (ROOT / ".git").exists():
        pytest.skip("this copy is not a git repository")
    tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    present = {path for path in tracked.split("\0") if (ROOT / path).is_file()}
    assert present - set(listed(ROOT)) == set(), "add these to coursetools/manifest.py"


def test_new_from_a_cluttered_checkout_copies_only_the_project(copy, tmp_path):
    assert copy.run("new", tmp_path / "clean").returncode == 0
    for path in STRAYS:
        copy.write(path, "Private")
    assert copy.run("new", tmp_path / "new").returncode == 0
    assert files(tmp_path / "new") == files(tmp_path / "clean")


@pytest.mark.parametrize(
    ("rules", "line", "path"),
    [
        (".gitignore", "*-exam.qmd", "weeks/16-exam.qmd"),
        (".gitignore", "secret/", "coursestats/secret/key.py"),
        (".git/info/exclude", "/coursestats/key.py", "coursestats/key.py"),
        ("weeks/.gitignore", "\ufeff/16-exam.qmd\r\n", "weeks/16-exam.qmd"),
    ],
)
def test_a_new_source_file_is_listed_unless_git_ignores_it(copy, rules, line, path):
    copy.write(path, "New")
    assert path in listed(copy.root)
    copy.write(rules, line)
    assert path not in listed(copy.root)


def test_a_data_file_is_listed_once_the_data_page_links_to_it(copy):
    path, page = "coursestats/data/Rain.csv", copy.read("data.qmd")
    copy.write(path, "mm\n")
    copy.write("data.qmd", f"{page}\n<!-- [Rain](/{path}) -->")
    assert path not in listed(copy.root)
    copy.write("data.qmd", f"{page}\n[Rain](/{path})")
    assert path in listed(copy.root)


def test_a_link_to_a_file_elsewhere_is_not_followed(copy, tmp_path):
    (tmp_path / "key.py").write_text("Private")
    (copy.root / "coursestats/key.py").symlink_to(tmp_path / "key.py")
    assert "coursestats/key.py" not in listed(copy.root)


def test_a_plainly_named_copy_of_a_week_is_refused(copy):
    shutil.copy(copy.root / "weeks/05-likelihood.qmd", copy.root / "weeks/05-likelihood-old.qmd")
    with pytest.raises(StrayFile, match=r"05-likelihood-old\.qmd and weeks/05-likelihood\.qmd"):
        listed(copy.root)
