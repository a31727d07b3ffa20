// What tests/decks.py runs in a deck.
window.layoutProblems = async ([smallest, smallestIndex]) => {
  const frame = () => new Promise(requestAnimationFrame), problems = [];
  await Promise.all([...document.fonts].map(font => font.load()));
  for (const [index, slide] of Reveal.getSlides().entries()) {
    Reveal.slide(index, 0, slide.querySelectorAll(".fragment").length);
    const name = `slide ${slide.querySelector("footer").lastChild.data.trim()} (${slide.id})`;
    const say = problem => problems.push(`${name}: ${problem}`);
    const body = slide.querySelector(".slide-body");
    for (const explorer of body.querySelectorAll(".explorer")) {
      for (let n = 0; n < 600 && !explorer.querySelector(".plot svg"); n++) await frame();
      if (!explorer.querySelector(".plot svg")) say("its explorer did not start");
      for (let n = 0; n < 3; n++) await frame();
    }
    if (body.style.zoom) {
      const zoom = body.style.zoom;
      body.style.zoom = "";
      const [tall, wide] = [body.scrollHeight - body.clientHeight, body.scrollWidth - body.clientWidth];
      say(wide > 1 ? `${wide} px too wide` : `${tall} px too tall`);
      body.style.zoom = zoom;
      continue;
    }
    const box = slide.getBoundingClientRect(), floor = body.getBoundingClientRect().bottom + 8;
    if (Math.abs(box.width - innerWidth) + Math.abs(box.height - innerHeight) > 2) say("does not fill the screen");
    const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
      const words = texts.currentNode.data.replace(/\u200b/g, "").trim(), parent = texts.currentNode.parentElement;
      if (!words || parent.closest(".katex-mathml, math, .visually-hidden")) continue;
      const size = parseFloat(getComputedStyle(parent).fontSize) * parent.currentCSSZoom;
      const least = parent.closest(".katex .katex-sizing") ? smallestIndex : smallest;
      if (size < least - 0.01) say(`"${words}" is ${size.toFixed(1)} px`);
      range.selectNodeContents(texts.currentNode);
      const at = range.getBoundingClientRect();
      if (at.left < 0 || at.right > innerWidth || at.top < 0 || (at.bottom > floor && !parent.closest(".katex"))) say(`"${words}" is off the slide`);
    }
    for (const image of body.querySelectorAll("img[width]")) {
      if (!image.offsetWidth) continue;
      // matplotlib draws letters as paths, 100 units high, and scales each run of them.
      const svg = atob(image.src.split(",")[1]), scale = image.offsetWidth / svg.match(/viewBox="0 0 ([\d.]+)/)[1];
      const sizes = [...svg.matchAll(/-->\s*<g [^>]*scale\(([\d.]+) -/g)].map(found => found[1] * 100 * scale);
      if (Math.min(...sizes) < smallest - 0.5) say(`a figure's type is ${Math.min(...sizes).toFixed(1)} px`);
    }
  }
  return [...new Set(problems)];
};

window.violations = async () => {
  const parts = ".links, .options, .formula, .explorer, .step, table, pre, .wrong, .right, h2 math";
  const slides = parts.split(",").map(part => document.querySelector(`section:has(${part})`));
  const found = [], runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  for (const slide of new Set(slides.filter(Boolean))) {
    Reveal.slide(Reveal.getIndices(slide).h, 0, 99);
    while (slide.querySelector(".explorer:not(.live)")) await new Promise(requestAnimationFrame);
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"]});
    found.push(...violations.map(v => [slide.id, v.id, v.nodes[0].html, v.nodes[0].failureSummary]));
  }
  return found;
};
