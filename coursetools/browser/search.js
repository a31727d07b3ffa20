// Quarto's search, loaded when a reader first turns to it. Until then a plain box stands in its place.
// coursetools/render/web/lightening.py leaves the addresses of Quarto's scripts in data-search.
(() => {
  // In place of Quarto's own, which cuts anywhere and reads the text as HTML.
  // coursetools/render/web/sections.py puts each formula between U+2066 and U+2069.
  const highlightMatch = (query, text) => {
    const words = (text ?? "").match(/(?:\u2066[^\u2069]*\u2069|\S)+/g)?.map((word) => word.replace(/[\u2066\u2069]/g, "")) ?? [];
    const whole = words.join(" ");
    const found = whole.toLowerCase().indexOf(query.toLowerCase());
    let [start, end, position] = [0, 0, 0];
    for (const word of words) {
      if (position <= found - 20 || (position <= found && found - start > 60)) start = position;
      if (position < Math.max(start + 90, found + query.length)) end = position + word.length;
      position += word.length + 1;
    }
    const part = (from, to) => Object.assign(document.createElement("p"), { textContent: whole.slice(from, to) }).innerHTML;
    const shown = found < 0 ? part(start, end)
      : `${part(start, found)}<mark class="search-match">${part(found, found + query.length)}</mark>${part(found + query.length, end)}`;
    return (start ? "… " : "") + shown + (end < whole.length ? " …" : "");
  };

  const waiting = [...document.querySelectorAll("script[data-search]")].map((script) => script.dataset.search);
  if (new URLSearchParams(location.search).has("q")) { // from a result: Quarto marks the words as the page loads
    for (const src of waiting.splice(0)) document.write(`<script src="${src}"></script>`);
  }

  const load = (src) => new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { src, async: false, onload, onerror })));

  // Quarto's script waits for an event that has passed, so this takes its listener and calls it.
  async function loadSearch() {
    await Promise.all(waiting.slice(0, -1).map(load));
    const listeners = [];
    document.addEventListener = (type, ...rest) =>
      type === "DOMContentLoaded" ? listeners.push(rest[0]) : EventTarget.prototype.addEventListener.call(document, type, ...rest);
    await load(waiting.at(-1)).finally(() => delete document.addEventListener);
    window.highlightMatch = highlightMatch;
    return () => listeners.forEach((listener) => listener());
  }

  function standIn(place) {
    const options = JSON.parse(document.querySelector("#quarto-search-options").textContent);
    place.innerHTML = `<div class="aa-Autocomplete"><div class="aa-Form d-flex"><i class="bi bi-search"></i>
      <div class="aa-InputWrapper"><input class="aa-Input" type="search" autocomplete="off"></div></div></div><p role="status"></p>`;
    const [box, status] = place.querySelectorAll("input, p");
    box.setAttribute("aria-label", options.language["search-label"]);
    box.placeholder = options.language["search-text-placeholder"];
    const shortcut = new AbortController();
    let [loading, asked] = [false, false];

    async function open() {
      if (loading) return;
      [loading, status.textContent] = [true, ""];
      const start = await loadSearch().catch(() => null);
      if (!start) {
        [loading, status.textContent] = [false, "Search could not be loaded. Check your connection, and try again."];
        if (asked && !box.offsetParent) alert(status.textContent); // a phone hides the box
        asked = false;
        return;
      }
      const wanted = asked || document.activeElement === box; // not if the reader has tabbed past
      shortcut.abort();
      place.replaceChildren();
      start();
      if (!wanted) return;
      window.quartoOpenSearch();
      const input = place.querySelector("input");
      if (!input) return; // a phone's is in an overlay, and nothing has been typed
      input.focus();
      input.value = box.value;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }

    for (const type of ["focus", "input"]) box.addEventListener(type, open);
    window.quartoOpenSearch = () => { asked = true; box.focus(); open(); };
    document.addEventListener("keyup", ({ key, target }) => {
      const typing = target.isContentEditable || target.matches("input, select, textarea, button, option");
      if (!typing && options["keyboard-shortcut"]?.includes(key)) window.quartoOpenSearch();
    }, { signal: shortcut.signal });
  }

  document.addEventListener("DOMContentLoaded", () => {
    window.highlightMatch = highlightMatch;
    if (waiting.length) standIn(document.querySelector("#quarto-search"));
  });
})();
