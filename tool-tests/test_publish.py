"""A build never deletes or overwrites what it did not write, and a failure changes nothing."""

import errno
import json
from pathlib import Path

import pytest

from coursetools import cli
from coursetools.render.files import read_files, write_files
from coursetools.render.publish import WRITTEN, publish
from coursetools.source import CourseError

FIRST = {"index.html": b"1", "weeks/a.html": b"a", "weeks/a_files/f.svg": b"f"}
THEIRS = {".git/HEAD": b"ref", ".htaccess": b"deny", "weeks/mine.pdf": b"%", "old/a.html": b"o"}


def held(site):
    return {name: text for name, text in read_files(site, "**/*").items() if name != WRITTEN}


@pytest.mark.parametrize("linked", [False, True])
def test_the_owners_files_stay_and_ours_that_are_withdrawn_go(tmp_path, linked):
    site, folder = tmp_path / "_site", tmp_path / ("www" if linked else "_site")
    write_files(folder, THEIRS)
    if linked:
        site.symlink_to(folder)
    publish(site, FIRST)
    assert held(folder) == FIRST | THEIRS
    publish(site, {"index.html": b"2"})
    assert held(folder) == {"index.html": b"2"} | THEIRS
    assert not (folder / "weeks/a_files").exists()
    assert site.is_symlink() == linked


def test_an_owners_file_in_the_way_is_named_and_kept(tmp_path):
    write_files(tmp_path, {"index.html": b"My home page"})
    with pytest.raises(CourseError, match=r"index\.html\. Move them"):
        publish(tmp_path, FIRST)
    assert held(tmp_path) == {"index.html": b"My home page"}


def test_a_broken_link_is_named(tmp_path):
    (tmp_path / "_site").symlink_to(tmp_path / "unmounted")
    with pytest.raises(CourseError, match="unmounted, which is missing"):
        publish(tmp_path / "_site", FIRST)


def test_a_site_of_format_version_1_loses_its_withdrawn_files_and_no_others(tmp_path):
    index = [{"href": "index.html"}, {"href": "weeks/a.html#question"}]
    old = FIRST | {
        "search.json": json.dumps(index).encode(),
        "weeks/a.html": b'<a href="../downloads/key.csv">',
        "index.html": '<a href="./data/caf%C3%A9.csv"></a><img src="é.png">'.encode(),
        "data/café.csv": b"",
        "é.png": b"",
        "assets/theme.js": b"",
        "downloads/key.csv": b"",
        "downloads/coursestats-0.1.0-py3-none-any.whl": b"",
    }
    write_files(tmp_path, old | THEIRS)
    publish(tmp_path, {"index.html": b"2"})
    assert held(tmp_path) == {"index.html": b"2"} | THEIRS


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
def test_a_failure_while_writing_leaves_the_site_as_it_was(tmp_path, monkeypatch, failure):
    publish(tmp_path, FIRST)
    before, write = read_files(tmp_path, "**/*"), Path.write_bytes

    def until_full(file, content):
        write(file, content[:1])
        if content == b"too much":
            raise failure

    monkeypatch.setattr(Path, "write_bytes", until_full)
    with pytest.raises(type(failure)) as raised:
        publish(tmp_path, {"index.html": b"2", "new/b.html": b"too much"})
    assert getattr(raised.value, "filename", tmp_path) == tmp_path
    assert read_files(tmp_path, "**/*") == before


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EACCES, errno.EROFS])
def test_the_command_names_the_file_and_the_cause(monkeypatch, number):
    def fail(**_):
        raise OSError(number, "The cause", "_site/index.html")

    monkeypatch.setattr(cli, "app", fail)
    with pytest.raises(SystemExit, match=r"_site/index\.html: The cause"):
        cli.main()
