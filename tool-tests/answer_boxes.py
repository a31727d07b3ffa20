"""Write typed answers into a page, and read their keys from its HTML."""

import json

import pytest
from bs4 import BeautifulSoup
from small import hidden


def self_check(code, *answers):
    boxes = "\n".join(f"- {answer}" for answer in answers)
    return (
        f"::: self-check\n{hidden(code)}Find it.\n\n::: answers\n{boxes}\n:::\n\n"
        "::: hint\nThink.\n:::\n\n::: solution\nSo.\n:::\n:::\n\n"
    )


BOX = r"The share: \q{0.4}{x}"


def keys_in(html):
    keys = [
        json.loads(box["data-key"]) for box in BeautifulSoup(html, "html.parser")(class_="answer")
    ]
    return [(key["shown"], pytest.approx(key["value"]), key["whole"]) for key in keys]
