// Show a page once it will hold still: when the fonts that it preloads are in, and it has jumped to
// the place that its address names.
(() => {
  const PATIENCE = 3000; // ms; after that a browser no longer swaps a text font in (see fonts.py)
  const page = document.documentElement.classList;
  const show = () => page.remove("settling");
  const faces = [...document.querySelectorAll("link[data-face]")].map((link) => document.fonts.load(link.dataset.face, "a"));
  const jump = location.hash && new Promise((done) => addEventListener("DOMContentLoaded", done));
  page.add("settling");
  setTimeout(show, PATIENCE);
  // The frame that lays the text out again is not shown either.
  Promise.allSettled([...faces, jump]).then(() => requestAnimationFrame(() => setTimeout(show)));
})();
