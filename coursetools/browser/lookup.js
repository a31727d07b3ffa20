// The glossary and the reference: a filter box. Both pages work without it.
(() => {
  const entries = [...document.querySelectorAll("section.entry")];
  if (!entries.length) return;
  const topics = [...new Set(entries.map((entry) => entry.parentElement))];
  const others = [...document.querySelectorAll("main > section")].filter((s) => !topics.includes(s));

  // Case, accents and dashes do not matter: "clopper pearson" finds Clopper–Pearson.
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/\p{Pd}/gu, " ").toLowerCase();
  const words = new Map(entries.map((entry) => {
    const parts = entry.querySelectorAll("h3, :scope > p, .formula annotation, .findable");
    const topic = entry.parentElement.querySelector("h2");
    return [entry, plain([entry.id, ...[topic, ...parts].map((part) => part.textContent)].join(" "))];
  }));

  const box = document.querySelector(".filter");
  const input = box.querySelector("input");
  const filter = () => {
    const wanted = plain(input.value).split(/\s+/).filter(Boolean);
    for (const entry of entries) entry.hidden = !wanted.every((word) => words.get(entry).includes(word));
    for (const topic of topics) topic.hidden = !topic.querySelector(".entry:not([hidden])");
    for (const section of others) section.hidden = wanted.length > 0;
    const shown = entries.filter((entry) => !entry.hidden).length;
    box.querySelector("output").value = wanted.length ? `${shown} of ${entries.length} entries` : "";
  };
  input.addEventListener("input", filter);
  addEventListener("hashchange", () => { // a link to an entry that the filter has hidden
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    if (!target?.closest("[hidden]")) return;
    input.value = "";
    filter();
    target.scrollIntoView();
  });
  box.hidden = false;
})();
