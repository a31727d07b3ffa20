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
