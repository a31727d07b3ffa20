"""Our problems in Chromium, on the narrowest phone."""

from weight import first_view

# Shows the two longest variants of each problem, with their solutions.
CUT_OFF = """async () => {
  const { lessons } = JSON.parse(document.querySelector("#practice-list").textContent);
  const [card, found] = [document.querySelector(".practice-card"), {}];
  const { html, figures, sheet } = practiceProblem;
  for (const problem of lessons.flatMap((lesson) => lesson.problems)) {
    const data = await (await fetch(problem.file)).json();
    const size = (v) => (html(data, v.stem) + html(data, v.solution)).replace(/<.*?>/g, "").length;
    found[problem.name] = [];
    for (const variant of data.variants.sort((a, b) => size(b) - size(a)).slice(0, 2)) {
      const pictures = new Map(figures(data, variant).map((name) => [name, name]));
      card.replaceChildren(...sheet(data, variant, pictures, { result() {}, end() {} }));
      for (const details of card.querySelectorAll("details")) details.open = true;
      await (card.offsetWidth && document.fonts.ready);
      const boxes = [card, ...card.querySelectorAll(".katex-display, .wide-maths, table")];
      const wide = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1);
      found[problem.name].push(...wide.map((box) => box.className));
    }
  }
  return found;
}"""


def test_the_schedule_links_to_a_lessons_kit_and_practice_with_no_term(built):
    links = {link["href"].removeprefix("./") for link in built.soup("schedule").select("main a")}
    assert {
        "slides/regression.html",
        "worksheets/05-likelihood.pdf",
        "practice/regression.html",
    } <= links


def test_no_formula_or_table_is_cut_off(browser, address, checked):
    with browser.new_page(viewport={"width": 320, "height": 700}) as page:
        page.goto(f"{address}practice/index.html")
        page.wait_for_selector(".practice-card h2")
        assert page.evaluate(CUT_OFF) == {drawn.problem.name: [] for drawn in checked.problems}


def test_the_first_view_of_the_review_is_light_and_still(browser, address):
    sizes, shift = first_view(browser, f"{address}practice/index.html", 360, ".practice-card h2")
    assert any("/data/" in url for url in sizes)
    assert sum(sizes.values()) <= 300
    assert shift < 0.1
