// Starts a deck. Its slides keep their height, and take their width from the screen.
(() => {
  const HEIGHT = 720;
  const LOOKS = [[38, 44], [36, 36], [36, 26], [34, 24], [32, 20], [32, 14]]; // type and gaps, in pixels
  const CLICKER = ["PageUp", "PageDown", "b", "B", "."];
  const size = () => ({ height: HEIGHT, width: Math.round(Math.min(Math.max((HEIGHT * innerWidth) / innerHeight, 960), 1280)) });

  const isShort = new URLSearchParams(location.search).get("minutes") === "50";
  const extras = document.querySelectorAll(".slides > .longer");
  for (const links of extras.length ? document.querySelectorAll(".is-title .links") : []) {
    const href = `?minutes=${isShort ? 75 : 50}#/${encodeURIComponent(links.closest("section").id)}`;
    const textContent = isShort ? "Show the extra slides (75 minutes)" : "Skip the extra slides (50 minutes)";
    links.append(Object.assign(document.createElement("a"), { href, textContent }));
  }
  if (isShort) extras.forEach((slide) => slide.remove());

  // The speaker's window has no style sheet for KaTeX, and shows MathML by itself.
  document.querySelectorAll(".notes .katex-html").forEach((copy) => copy.remove());

  // Spread a slide over its room. One that is too full is shrunk, so that nothing is cut off.
  function fit() {
    const body = Reveal.getCurrentSlide()?.querySelector(".slide-body");
    if (!body) return;
    const fits = () => body.scrollHeight <= body.clientHeight + 1 && body.scrollWidth <= body.clientWidth + 1;
    LOOKS.some(([type, gap]) => {
      body.style.cssText = `font-size: ${type}px; --gap: ${gap}px; --breaks: ${type > 32 ? "nowrap" : "normal"}`;
      return fits();
    });
    for (let percent = 98; percent >= 40 && !fits(); percent -= 2) body.style.zoom = percent / 100;
  }

  // A slider keeps its arrow keys, but the clicker always works the deck.
  addEventListener("keydown", (event) => {
    if (!CLICKER.includes(event.key) || !event.target.closest?.(".explorer")) return;
    event.preventDefault();
    event.target.blur();
  }, true);

  Reveal.initialize({
    ...size(), margin: 0, minScale: 0.05, maxScale: 20, center: false, display: "flex",
    hash: true, transition: "none", backgroundTransition: "none", controlsTutorial: false,
    scrollActivationWidth: null, jumpToSlide: false,
    keyboardCondition: () => !document.activeElement?.closest(".explorer"),
    plugins: window.RevealNotes ? [RevealNotes] : [],
  }).then(() => {
    document.querySelector(".reveal").removeAttribute("role"); // "application" stops a screen reader's own keys
    fit();
  });
  Reveal.on("slidechanged", fit);
  document.fonts.addEventListener("loadingdone", fit);
  addEventListener("resize", () => { Reveal.configure(size()); fit(); });
  const watcher = new ResizeObserver(() => requestAnimationFrame(fit));
  document.querySelectorAll(".explorer, .slide-body img:not([width])").forEach((part) => watcher.observe(part));
})();
