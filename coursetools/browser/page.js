// What every page needs: keyboard access to wide boxes, whole formulas in search, and solutions on paper.
(() => {
  const boxes = document.querySelectorAll("main :is(.katex-display, .wide-maths, table, pre, div.sourceCode, .cell-output)");
  const watch = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      const scrolls = target.scrollWidth > target.clientWidth && getComputedStyle(target).overflowX !== "visible";
      scrolls ? target.setAttribute("tabindex", "0") : target.removeAttribute("tabindex");
    }
  });
  document.fonts.ready.then(() => boxes.forEach((box) => watch.observe(box)));

  // In place of Quarto's own, which cuts anywhere and reads the text as HTML.
  // coursetools/render/search.py puts each formula between U+2066 and U+2069.
  window.highlightMatch = (query, text) => {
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

  let opened = [];
  addEventListener("beforeprint", () => {
    opened = [...document.querySelectorAll("details:is(.hint, .solution):not([open])")];
    for (const details of opened) details.open = true;
  });
  addEventListener("afterprint", () => opened.forEach((details) => (details.open = false)));
})();
