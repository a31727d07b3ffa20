// What every page needs: keyboard access to wide boxes, a stand-in for refused storage, and solutions on paper.
(() => {
  const boxes = () => document.querySelectorAll("main :is(.katex-display, .wide-maths, table, pre, div.sourceCode, .cell-output)");
  const watch = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      const scrolls = target.scrollWidth > target.clientWidth && getComputedStyle(target).overflowX !== "visible";
      scrolls ? target.setAttribute("tabindex", "0") : target.removeAttribute("tabindex");
    }
  });
  const watchAll = () => document.fonts.ready.then(() => {
    watch.disconnect();
    boxes().forEach((box) => watch.observe(box));
  });
  watchAll();
  addEventListener("content-changed", watchAll);

  // On a phone a section is laid out only in view, which also clips it. One that is too wide is let off.
  const spills = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      const isLaidOut = target.firstElementChild?.checkVisibility({ contentVisibilityAuto: true });
      if (isLaidOut && target.offsetLeft + target.scrollWidth > document.documentElement.clientWidth) target.style.contentVisibility = "visible";
    }
  });
  document.querySelector("main")?.addEventListener("contentvisibilityautostatechange", ({ target }) => target.matches(".level2") && spills.observe(target), true);

  // Back and reload go by pixels, which miss where parts above have only a guessed height. So such
  // a page notes in its history which part the reader is in, and returns there itself.
  const parts = () => [...document.querySelectorAll("main :is(.level2, .entry, .symbol-group)[id]")];
  function notePlace() {
    if (!history.state?.place && !parts().some((part) => getComputedStyle(part).contentVisibility === "auto")) return;
    const boxes = parts().map((part) => [part.id, part.getBoundingClientRect()]);
    const [id, { top, height }] = boxes.findLast(([, box]) => box.height && box.top < 100) ?? ["", { top: -scrollY }];
    history.scrollRestoration = "manual";
    history.replaceState({ ...history.state, place: { id, top, height } }, "");
  }
  function returnToPlace() {
    if (!history.state?.place) return;
    const { id, top, height } = history.state.place, part = document.getElementById(id) ?? document.documentElement;
    if (height) part.style.containIntrinsicHeight = `auto ${height}px`;
    scrollBy({ top: part.getBoundingClientRect().top - top, behavior: "instant" });
  }
  for (const type of ["scrollend", "hashchange"]) addEventListener(type, notePlace);
  addEventListener("popstate", returnToPlace);
  returnToPlace();

  // Quarto's script turns /index.html into / in every link, so one within such a page would load it again.
  const bare = (url) => url.href.split("#")[0].replace(/\/index\.html(?=$|\?)/, "/");
  addEventListener("click", ({ target }) => {
    const link = target.closest?.("a[href*='#']");
    if (link?.hash && bare(link) === bare(location)) link.href = link.hash;
  }, true);

  // Quarto's scripts stop at the first refusal of storage. What they keep then lasts for this page;
  // our own scripts still meet the refusal, and can tell the reader.
  const TABS = "quarto-persistent-tabsets-data";
  let real;
  try {
    real = localStorage;
    real.setItem(TABS, real.getItem(TABS) ?? "{}"); // as Quarto is about to
  } catch {
    const held = new Map(), isQuartos = (key) => key.startsWith("quarto-");
    Object.defineProperty(window, "localStorage", { configurable: true, value: {
      getItem: (key) => (isQuartos(key) ? held.get(key) ?? null : real.getItem(key)),
      setItem: (key, value) => (isQuartos(key) ? held.set(key, String(value)) : real.setItem(key, value)),
      removeItem: (key) => real.removeItem(key),
      key: (index) => real.key(index),
      get length() { return real.length; },
    } });
  }

  let opened = [];
  addEventListener("beforeprint", () => {
    opened = [...document.querySelectorAll("details:is(.hint, .solution):not([open])")];
    for (const details of opened) details.open = true;
  });
  addEventListener("afterprint", () => opened.forEach((details) => (details.open = false)));
})();
