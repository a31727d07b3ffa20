// A font that comes after the first paint moves the text. So a page shows once the fonts that it
// preloads are in, or once a browser would no longer swap them in: see font-display in fonts.py.
(() => {
  const PATIENCE = 3000; // ms
  const page = document.documentElement.classList;
  const show = () => page.remove("fonts-due");
  const faces = [...document.querySelectorAll("link[data-face]")].map((link) => document.fonts.load(link.dataset.face, "a"));
  page.add("fonts-due");
  setTimeout(show, PATIENCE);
  // The frame that lays the text out again is not shown either.
  Promise.allSettled(faces).then(() => requestAnimationFrame(() => setTimeout(show)));
})();
