"""Trimming a style sheet to the classes that a page may have."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coursetools.render.web.used_styles import used_styles
from coursetools.store import Store

WHOLE = [
    'p{a:b}#no{a:b}.yes>.yes::before{content:".no,}"}',
    'p:not(.no){a:b}:is(.no,.yes){a:b}[href$=".no"]{a:b}',
    '/*! licence */@import "x.css";@font-face{a:b}@keyframes no{0.5%{a:b}}@layer a,b;',
]


@pytest.mark.parametrize(
    ("sheet", "kept"),
    [
        *((sheet, sheet) for sheet in WHOLE),
        (".no{a:b}.yes.no{a:b}.no .yes{a:b}.yes-no{a:b}/* note */", ""),
        (".no,p,a.no:is(b,i),.yes{a:b}", "p,.yes{a:b}"),
        ("@media print{.no{a:b}}", ""),
        ("@media a{@supports (b:c){.no{a:b}p{a:b}}}", "@media a{@supports (b:c){p{a:b}}}"),
    ],
)
def test_only_what_cannot_match_is_left_out(sheet, kept):
    assert used_styles(sheet, {"yes"}.__contains__, Store()) == kept


CLASSES = st.lists(st.sampled_from(["a", "b-1", "é", "a_b"]), max_size=3)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(CLASSES), CLASSES, st.sampled_from(["", " ", ">", ":hover+"]))
def test_a_rule_stays_in_its_place_if_the_page_has_all_its_classes(needs, had, joint):
    rules = [f"p{joint.join(f'.{c}' for c in one)}{{order:{n}}}" for n, one in enumerate(needs)]
    kept = [rule for rule, one in zip(rules, needs, strict=True) if set(one) <= set(had)]
    assert used_styles("\n".join(rules), had.__contains__, Store()) == "".join(kept)
