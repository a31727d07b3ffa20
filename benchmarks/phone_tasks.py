"""What a student does on a phone. Each task yields its measures, by name, in milliseconds."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from cheap_phone import Phone, compressed, serve
from playwright.sync_api import Page

Measures = Iterator[tuple[str, float]]
QUERIES = {
    "short": ["p value", "standard error"],
    "long": ["how do i find a 95% interval for the difference of two means if the sd is unknown"],
    "odd": ["σ/√(n)", r"\hat{p}^2", "confdenceintervl", "a b c d e f 1 2"],
}
_LOADED = """async () => {
  await document.fonts.ready;
  await timed(() => new Promise(requestIdleCallback));
  const paints = () => performance.getEntriesByName("first-contentful-paint");
  while (!paints().length) await new Promise(requestAnimationFrame);
  const [paint] = paints();
  return [paint.startTime, performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd];
}"""
_TYPE = """async ([selector, queries, every]) => {
  const times = [];
  for (const query of queries) {
    for (let length = every; length <= query.length; length += every) {
      times.push(await timed(() => { enter(one(selector), query.slice(0, length)); return new Promise((r) => setTimeout(r)); }));
    }
  }
  return times;
}"""  # noqa: E501
_SLIDE = """async () => {
  const times = [];
  for (const slider of document.querySelectorAll(".live-figure [type=range]")) {
    for (let step = 0; step <= 10; step++)
      times.push(await timed(() => enter(slider, Math.round((step * slider.max) / 10))));
  }
  return times;
}"""
_TERM_OF_TRIES = """() => {
  const { lessons } = JSON.parse(one("#practice-list").textContent);
  lessons.flatMap((lesson) => lesson.problems).forEach(({ name }, n) => {
    const tries = Array.from({ length: 10 }, (_, i) =>
      [Date.now() - (105 - 10 * i) * 864e5 + n * 1e6, (i + n) % 4 ? "right" : "missed"]);
    localStorage.setItem(`practice / ${name}`, JSON.stringify({ tries, seen: [1, 2, 3] }));
  });
}"""
_WATCH_PROBLEM = """new MutationObserver((_, watch) => {
  if (!one(".practice-card h2")) return;
  watch.disconnect();
  window.firstProblem = painted().then(() => performance.now());
}).observe(document, { childList: true, subtree: true });"""
_ANSWER = """() => timed(() => {
  const input = one(".practice-card input");
  input.type === "radio" ? input.click() : enter(input, "0.123");
  input.form.requestSubmit();
}, () => one(".feedback[data-verdict]"))"""
_NEXT = """() => {
  const heading = one(".practice-card h2");
  return timed(() => one(".practice-card > .practice-row > button").click(), () => !heading.isConnected);
}"""  # noqa: E501


def _spread(name: str, times: list[float]) -> Measures:
    yield f"{name}, median", median(times)
    yield f"{name}, worst", max(times)


def _long_tasks(name: str, page: Page) -> Measures:
    """Chromium reports only those over 50 ms."""
    tasks = page.evaluate("longTasks.splice(0)")
    yield f"{name}, longest task", max(tasks, default=0)
    yield f"{name}, blocked", sum(task - 50 for task in tasks)


def _largest(site: Path, pattern: str) -> list[Path]:
    files = [file for folder in ("weeks", "topics") for file in (site / folder).glob(pattern)]
    return [f.relative_to(site) for f in sorted(files, key=lambda file: -file.stat().st_size)]


def _lesson(site: Path) -> str:
    return _largest(site, "*.html")[0].as_posix()


def plain_page(phone: Phone) -> float:
    """Until 2,000 words with no styles or scripts are readable."""
    with TemporaryDirectory() as folder:
        Path(folder, "plain.html").write_text(f"<p>{'plain words ' * 50}" * 20)
        with phone.visit(serve(Path(folder)) + "plain.html", from_start=True) as page:
            return float(page.evaluate(_LOADED)[0])


def pages(phone: Phone, site: Path) -> Measures:
    lists = {"glossary": "glossary/index.html", "formulas": "reference/index.html"}
    for name, address in ({"largest lesson": _lesson(site)} | lists).items():
        with phone.visit(serve(site) + address, from_start=True) as page:
            readable, live = page.evaluate(_LOADED)
            yield f"{name}, until readable", readable
            yield f"{name}, until its scripts have run", live
            yield from _long_tasks(name, page)


def _search(phone: Phone, url: str, name: str, every: int) -> Measures:
    with phone.visit(url) as page:
        ask = "quartoOpenSearch(); enter(one('dialog input'), 'p value')"
        first = page.evaluate(f"timed(() => {{ {ask} }}, () => one('dialog li'))")
        rest = page.evaluate("timed(() => {}, () => /Enter opens/.test(one('dialog').textContent))")
        yield f"{name}, until the first results", first
        yield f"{name}, until all results", first + rest
        yield from _long_tasks(f"{name}, loading", page)
        for kind, queries in QUERIES.items():
            times = page.evaluate(_TYPE, ["dialog input", queries, every])
            yield from _spread(f"{name}, key of {kind} queries", times)


def search(phone: Phone, site: Path) -> Measures:
    return _search(phone, serve(site) + _lesson(site), "search", 1)


def ten_times(phone: Phone, site: Path) -> Measures:
    """Each copy respells a third of the long words, so that the vocabulary grows too."""

    def copied(record: dict[str, str], copy: int) -> dict[str, str]:
        def respelled(word: re.Match[str]) -> str:
            return word[0] if (len(word[0]) + copy) % 3 else "bcdfghjklm"[copy] + word[0]

        texts = record.keys() & {"section", "short", "title", "about", "text"}
        return record | {key: re.sub("[a-z]{6,}", respelled, record[key]) for key in texts}

    with TemporaryDirectory() as folder:
        for name in ("search-entries.json", "search.json"):
            records = json.loads((site / name).read_bytes())
            records += [copied(record, copy) for copy in range(1, 10) for record in records]
            Path(folder, name).write_text(json.dumps(records, ensure_ascii=False), "utf-8")
            compressed(Path(folder, name))
        yield from _search(phone, serve(Path(folder), site) + _lesson(site), "search × 10", 3)


def filters(phone: Phone, site: Path) -> Measures:
    for name, folder in ("glossary's filter", "glossary"), ("formulas' filter", "reference"):
        with phone.visit(f"{serve(site)}{folder}/index.html") as page:
            box = "one('.filter input')"
            ask = f"() => {{ {box}.focus(); enter({box}, 'p value') }}"
            first = page.evaluate(f"timed({ask}, () => one('.matches .entry'))")
            yield f"{name}, until the first results", first
            times = page.evaluate(_TYPE, [".filter input", QUERIES["short"] + QUERIES["odd"], 1])
            yield from _spread(f"{name}, key", times)
            clear = f"timed(() => enter({box}, ''), () => !one('.filtered'))"
            yield f"{name}, clearing", page.evaluate(clear)


def explorers(phone: Phone, site: Path) -> Measures:
    """Those with the most data."""
    for frames in _largest(site, "*_files/fig-*.json")[:3]:
        lesson = frames.parent.as_posix().removesuffix("_files")
        name = f"explorer of {lesson.partition('/')[2]}"
        with phone.visit(f"{serve(site)}{lesson}.html") as page:
            explorer = f"one('[data-frames*=\"{frames.name}\"]')"
            come = f"timed(() => {explorer}.scrollIntoView(), () => one('.plot svg'))"
            yield f"{name}, until live", page.evaluate(come)
            page.evaluate("timed(() => one('.plot').scrollIntoView())")
            yield from _spread(f"{name}, step", page.evaluate(_SLIDE))


def practice(phone: Phone, site: Path) -> Measures:
    """The review's storage holds ten tries of every problem, over 15 weeks."""
    lesson = min((site / "practice").glob("*.html")).name
    for name, address in ("practice", lesson), ("review", "index.html"):
        before = _WATCH_PROBLEM
        if name == "review":  # this runs ahead of the page's deferred scripts
            before += (
                f"document.addEventListener('readystatechange', {_TERM_OF_TRIES}, {{once: 1}})"
            )
        with phone.visit(f"{serve(site)}practice/{address}", before, from_start=True) as page:
            page.wait_for_function("window.firstProblem")
            yield f"{name}, until the first problem", page.evaluate("firstProblem")
            yield from _long_tasks(f"{name}, loading", page)
            checks, nexts = [], []
            for _ in range(5):
                page.wait_for_timeout(600 if phone.slowed > 1 else 100)  # to read it
                checks.append(page.evaluate(_ANSWER))
                nexts.append(page.evaluate(_NEXT))
            yield from _spread(f"{name}, checking an answer", checks)
            yield from _spread(f"{name}, next problem", nexts)


TASKS = {task.__name__: task for task in (pages, search, filters, explorers, practice, ten_times)}
