// The list of what search found, and the marks on the page that a result opens.
globalThis.searchResults = (() => {
  const MOST = 20, EARLY = 5;
  const KINDS = { term: "Term", pair: "Easily confused", formula: "Formula" };
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const pattern = (words) => new RegExp(words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/['’]/g, "['’]"), "i");

  // Some of the text, cut only between words and between formulas, each of which the index puts
  // between U+2066 and U+2069. An entry that the query names shows its start, which defines it.
  function excerpt({ text, kind }, isNamed, query) {
    const words = text.match(/(?:\u2066[^\u2069]*\u2069|\S)+/g)?.map((word) => word.replace(/[\u2066\u2069]/g, "")) ?? [];
    const whole = words.join(" ");
    const typed = query.split(/[\s?,]+/).filter((word) => word.length > 2 && !searchWords.isFiller(word.toLowerCase()));
    const sought = kind && isNamed ? [] : [query, ...typed.sort((a, b) => b.length - a.length)].filter((one) => one.length > 1);
    const { index: found = 0, 0: marked = "" } = sought.map((one) => whole.match(pattern(one))).find(Boolean) ?? {};
    let [start, end, position] = [0, 0, 0];
    for (const word of words) {
      if (position <= found - 20 || (position <= found && found - start > 60)) start = position;
      if (position < Math.max(start + (marked ? 90 : 130), found + marked.length)) end = position + word.length;
      position += word.length + 1;
    }
    const parts = [start ? "… " : "", whole.slice(start, found), marked && make("mark", {}, marked), whole.slice(found + marked.length, end)];
    return { marked, parts: [...parts, end < whole.length ? " …" : ""] };
  }

  function row({ record: result, isNamed }, query, root) {
    const { marked, parts } = excerpt(result, isNamed, query);
    const [path, anchor = ""] = result.href.split("#");
    const url = new URL(path.split("/").map(encodeURIComponent).join("/"), root);
    url.hash = anchor;
    const page = ({ pathname }) => pathname.replace(/index\.html$/, "");
    if (page(url) === page(location)) [url.pathname, url.search] = [location.pathname, location.search]; // no reload
    else if (marked && !result.kind) url.searchParams.set("q", marked);
    const where = KINDS[result.kind] ?? (result.section && result.title);
    return make("li", {}, make("a", { href: url },
      make("strong", {}, result.section || result.title), " ", make("small", {}, where), " ",
      make("span", { className: "search-result-text" }, ...parts)));
  }

  // `show` fills the list, marks the best result, and returns what to say. Until the index is whole it
  // has only the first entries that the query names. They then keep their places, for a finger on its way.
  function listing(list, root) {
    const rows = new Map();
    let shown = {};
    return function show(typed, rank, isWhole) {
      const query = typed.trim().replace(/\s+/g, " ");
      if (shown.query === query && shown.isWhole === isWhole) return shown.words;
      if (shown.query !== query) {
        list.scrollTop = 0;
        list.replaceChildren();
        rows.clear();
      }
      const found = query ? rank(query) : [];
      const results = isWhole ? found : found.filter(({ record, isNamed }) => record.kind && isNamed).slice(0, EARLY);
      for (const result of results) {
        if (rows.size < MOST && !rows.has(result.record)) rows.set(result.record, list.appendChild(row(result, query, root)));
      }
      const best = (isWhole || results[0]?.isSure) && rows.get(results[0]?.record);
      for (const one of rows.values()) one.classList.toggle("best", one === best);
      const count = new Set([...rows.keys(), ...results.map(({ record }) => record)]).size;
      const number = count > MOST ? `The best ${MOST} of ${count} results` : `${count} result${count > 1 ? "s" : ""}`;
      const words = !query ? "Type a term, a symbol or a short question."
        : !isWhole ? "Loading results from the lessons…"
        : best ? `${number}. Enter opens “${best.querySelector("strong").textContent}”.`
        : count ? `${number}.` : "No results. Try fewer words, or another name.";
      return (shown = { query, isWhole, words }).words;
    };
  }

  function markPage() {
    const url = new URL(location), words = url.searchParams.get("q").trim();
    url.searchParams.delete("q");
    history.replaceState(history.state, "", url);
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (words && walker.nextNode()) {
      const node = walker.currentNode, found = node.data.match(pattern(words));
      if (!found || node.parentElement.closest("mark, .katex, svg, script, style, textarea, option")) continue;
      const range = new Range();
      range.setStart(node, found.index);
      range.setEnd(node, found.index + found[0].length);
      range.surroundContents(make("mark"));
    }
  }
  return { listing, markPage };
})();
