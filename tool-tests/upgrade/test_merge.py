"""Three-way merging of text, held to edits whose right result is known by construction."""

import re
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coursetools.upgrade.merge import marked_lines, merge, same, saved_like, text_of

ANY_TEXT = st.lists(st.sampled_from(["\n", "a\n", "b\n", "c 1\n", "c 2\n"]), max_size=9).map(
    "".join
)
ACTIONS = st.sampled_from(["keep", "keep", "reword", "delete", "add"])


def edited(number, action, who):
    line = f"line {number}\n"
    new = f"{who} {number}\n"
    return {"keep": line, "reword": new, "delete": "", "add": line + new}[action]


def choose(merged, side):
    conflict = r"(?ms)^<{7} [^\n]*\n(.*?)^={7} [^\n]*\n(.*?)^>{7} [^\n]*\n"
    return re.sub(conflict, rf"\{side}", merged)


@given(st.lists(st.tuples(st.sampled_from(["yours", "ours", "both"]), ACTIONS), max_size=12))
def test_edits_in_different_places_are_all_made_as_git_makes_them(tmp_path_factory, steps):
    def version(*authors):
        return "".join(
            edited(n, action if who in authors else "keep", who) + f"gap {n}\n"
            for n, (who, action) in enumerate(steps)
        )

    texts = version("yours", "both"), version(), version("ours", "both")
    merged = merge(texts[1], texts[0], texts[2], "ours")
    assert merged == version("yours", "ours", "both")
    paths = [tmp_path_factory.getbasetemp() / f"merge-{name}" for name in "abc"]
    for path, text in zip(paths, texts, strict=True):
        path.write_bytes(text.encode())
    assert subprocess.check_output(["git", "merge-file", "-p", *paths]).decode() == merged


@settings(max_examples=500)
@given(st.lists(st.tuples(ACTIONS, ACTIONS), max_size=10))
def test_no_new_line_is_lost_and_no_line_that_both_dropped_returns(steps):
    base = "".join(edited(n, "keep", "") for n in range(len(steps)))
    yours = "".join(edited(n, step[0], "yours") for n, step in enumerate(steps))
    ours = "".join(edited(n, step[1], "ours") for n, step in enumerate(steps))
    merged = merge(base, yours, ours, "them")
    was, mine, other = (set(text.splitlines()) for text in (base, yours, ours))
    assert (mine | other) - was | (mine & other) <= set(merged.splitlines())
    assert set(merged.splitlines()).isdisjoint(was - mine - other)
    if any(set(step) == {"reword"} or set(step) == {"reword", "delete"} for step in steps):
        assert marked_lines(merged)
    for side, text in ((1, yours), (2, ours)):  # either way of settling keeps that side's order
        order = [line for line in choose(merged, side).splitlines() if line in text.splitlines()]
        assert order == [line for line in text.splitlines() if line in order]


@settings(max_examples=500)
@given(ANY_TEXT, ANY_TEXT, ANY_TEXT)
def test_it_does_not_matter_which_side_is_which(base, yours, ours):
    one, other = merge(base, yours, ours, "x"), merge(base, ours, yours, "x")
    assert (choose(one, 1), choose(one, 2)) == (choose(other, 2), choose(other, 1))
    assert merge(base, yours, base, "x") == merge(base, yours, yours, "x") == yours


@pytest.mark.parametrize(
    ("yours", "ours", "merged"),
    [
        ("A\nb\nc\n", "a\nB\nc\n", "A\nB\nc\n"),  # a sentence to a line: neighbours do not clash
        ("a\nb\nnew\nc\n", "a\nB\nc\n", "a\nB\nnew\nc\n"),
        ("a\nnew\nb\nc\n", "a\nB\nc\n", "a\nnew\nB\nc\n"),
        ("a\nb\nnew\nc\n", "a\nc\n", None),  # what it was added to is gone
        ("a\nmine\nb\nc\n", "a\nours\nb\nc\n", None),
    ],
)
def test_neighbouring_edits(yours, ours, merged):
    result = merge("a\nb\nc\n", yours, ours, "x")
    assert result == merged if merged else marked_lines(result)


LINE = "Of \\q{%s}{pilot.n} students, \\q{%s}{pilot.k} used it.\n"


@pytest.mark.parametrize(
    ("yours", "ours", "merged"),
    [
        (LINE % (8, 3), "So: " + LINE % (5, 2), "So: " + LINE % (8, 3)),
        (
            LINE % (8, 3),
            LINE.replace("it.", "the centre.") % (5, 2),
            LINE.replace("it.", "the centre.") % (8, 3),
        ),
        (LINE % (8, 3), LINE % (6, 2), None),
        (LINE % (8, 3), LINE.replace("pilot.k", "survey.k") % (5, 2), None),
        (LINE % (8, 3), "Of \\q{5}{pilot.n} students, few used it.\n", None),
        (LINE.replace("Of", "Among") % (8, 3), LINE.replace("used", "tried") % (5, 2), None),
    ],
)
def test_rewritten_numbers_move_into_new_wording_only_if_they_are_the_same_ones(
    yours, ours, merged
):
    result = merge(LINE % (5, 2), yours, ours, "x", numbers=True)
    assert result == merged if merged else marked_lines(result) == [1]
    assert marked_lines(merge(LINE % (5, 2), yours, ours, "x")) == [1]


@given(st.lists(st.text("aé \t\f\u2028", min_size=1), min_size=1), st.booleans(), st.booleans())
def test_a_bom_and_line_endings_are_no_edit_and_are_kept(lines, bom, crlf):
    def saved(lines):
        return ("\ufeff" * bom + "".join(line + "\r" * crlf + "\n" for line in lines)).encode()

    assert same(saved(lines), "\n".join(lines).encode())
    assert not same(saved(lines), saved([*lines, "more"]))
    assert saved_like(saved(lines), text_of(saved(lines)) + "more\n") == saved([*lines, "more"])


def test_any_one_marker_that_is_left_is_found():
    lines = merge("a\nb\n", "a\nyours\n", "a\nours\n", "release 2").splitlines(keepends=True)
    assert marked_lines("".join(lines * 2)) == [2, 8]
    for marker in lines[1::2]:
        assert marked_lines(f"Heading\n=======\n{marker}") == [3]
