"""Last touches to a web page that need the finished HTML."""

import posixpath
import re
from collections.abc import Mapping
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup, Tag

from coursetools.reading.page import resolve
from coursetools.render.files import Files

_SVG_SIZE = re.compile(rb'viewBox="0 0 ([\d.]+) ([\d.]+)"')


def finish_page(
    html: BeautifulSoup, address: str, figures: Files, frames: Mapping[str, str]
) -> Files:
    """Change the page in place, and return the files that it now needs."""
    for icons in html.select("link[href$='bootstrap-icons.css']"):
        icons.decompose()  # 190 kB, for the few icons that navigation.scss draws
    for script in html.select("head script"):  # plain Quarto adds these for any HTML from a chunk
        if re.search(
            r"/requirejs@|/jquery@|^define\('jquery'", str(script.get("src") or script.string)
        ):
            script.decompose()
    for link in html.select("a[href$='.ipynb?'], a[href$='.qmd?']"):  # see page.lua
        link["href"] = str(link["href"]).removesuffix("?")
    for contents in html.select("nav.toc-active:not(:has(a[data-scroll-target]))"):
        contents.decompose()  # it leads nowhere, and Quarto's script fails on it
    if html.body and html.main and not html.select(".skip-link"):
        attributes = {"class": "skip-link", "href": f"#{html.main['id']}"}
        html.body.insert(0, html.new_tag("a", attrs=attributes, string="Skip to the content"))
    if html.body and (meanings := html.select_one("main .symbol-meanings")):
        html.body.append(meanings)  # no part of the text, until symbols.js shows some
    for image in html.select("main img"):
        _reserve_room(image, figures.get(resolve(address, unquote(str(image.get("src")))), b""))
    for callout in html.select("div.callout:has(> [data-bs-toggle=collapse])"):
        _fold_natively(callout)
    files = {}
    for label, data in frames.items():
        figure = html.find(id=label)
        if explorer := figure and figure.find_parent(class_="explorer"):
            path = f"{address.removesuffix('.html')}_files/{label}.json"
            explorer["data-frames"] = quote(
                posixpath.relpath(path, posixpath.dirname(address) or ".")
            )
            files[path] = data.encode()
    return files


def _fold_natively(callout: Tag) -> None:
    """Quarto's folding callout cannot be opened from the keyboard, nor without a script."""
    header, body = callout.find_all("div", recursive=False)
    header.name = "summary"
    details = header.wrap(Tag(name="details"))
    details.append(body)
    if "show" in body.get_attribute_list("class"):
        details["open"] = ""
    header.attrs, body.attrs = {"class": "callout-header d-flex align-content-center"}, {}
    for arrow in header.select(".callout-btn-toggle"):
        arrow.decompose()


def _reserve_room(image: Tag, content: bytes) -> None:
    """With its size known, a figure can load late without moving the text."""
    if "photo" in image.get_attribute_list("class"):
        return
    if size := _SVG_SIZE.search(content[:1000]):
        image["width"], image["height"] = (str(round(float(n) * 4 / 3)) for n in size.groups())
        image["loading"] = "lazy"
