// What tests/phone.py runs in a page.
const frames = async count => { while (count--) await new Promise(requestAnimationFrame); };

window.readToTheEnd = async () => {
  const page = document.documentElement;
  for (const part of [0, 0.5, 1]) {
    scrollTo({top: part * page.scrollHeight, behavior: "instant"});
    await frames(2);
  }
  return page.scrollWidth > page.clientWidth ? [`the page is ${page.scrollWidth} px wide`] : [];
};

window.explorerProblems = async live => {
  const problems = new Set(), plot = live.querySelector(".plot"), box = part => part.getBoundingClientRect();
  const inputs = [...live.querySelectorAll("input")], reset = live.querySelector("button");
  const overlap = (a, b, slack) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const places = () => JSON.stringify([plot, ...inputs, reset, live].map(box).map(
    at => [at.x, at.y - box(live).y, at.width, at.height].map(Math.round)));
  reset.click();
  await frames(3);
  const before = places();

  function look() {
    if (places() !== before) problems.add("a control moves, or the explorer changes size");
    const panels = [...plot.children];
    const top = panels.filter(panel => box(panel).top === box(panels[0]).top);
    if (top.reduce((sum, panel) => sum + box(panel).width, 0) < box(plot).width - 6) problems.add("the panels do not fill the width");
    for (const panel of panels) {
      const edge = box(panel), floor = box(panel.firstChild).bottom - 4; // the axis, less its ticks
      const texts = [...panel.querySelectorAll("text")].filter(text => text.textContent).map(text => [text, box(text)]);
      const fixed = texts.filter(([text]) => !text.matches(".label"));
      if (panel.getScreenCTM().a < 0.75) problems.add("a panel's type is under 10 px");
      for (const [text, at] of texts) {
        if (at.left < edge.left - 3 || at.right > edge.right + 3 || at.top < edge.top - 4 || at.bottom > edge.bottom + 4) problems.add(`"${text.textContent}" leaves its panel`);
        if (text.matches(".label") && at.bottom > floor + 1) problems.add(`"${text.textContent}" touches the axis`);
      }
      fixed.forEach(([text, at], i) => fixed.slice(0, i).forEach(([other, there]) => {
        if (overlap(at, there, 6)) problems.add(`"${text.textContent}" overlaps "${other.textContent}"`);
      }));
    }
    if (/\de[-+]\d/.test(live.textContent)) problems.add("a number is in Python's notation");
  }

  look();
  for (const input of inputs) {
    for (const value of input.type === "range" ? [0, input.max] : [input.value]) {
      input.value = value;
      input.dispatchEvent(new Event("input", {bubbles: true}));
      look();
    }
  }

  // With the plot at the top of the screen, scroll no further than each control needs.
  for (const part of live.querySelectorAll(".control, output")) {
    live.scrollIntoView({behavior: "instant"});
    scrollBy({top: Math.max(0, box(part).bottom - innerHeight), behavior: "instant"});
    const [picture, at] = [box(plot), box(part)];
    if (picture.top < -1 || picture.bottom > innerHeight + 1 || at.top < -1 || at.bottom > innerHeight + 1 || overlap(picture, at, 1)) {
      problems.add(`the plot and "${part.dataset.name ?? "readout"}" are not on screen together`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) problems.add("the page scrolls sideways");
  return [...problems];
};
