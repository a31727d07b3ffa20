// The filter of the glossary and of the reference list. It ranks by the index, and knows an entry
// on the page only by its id. The matches move under the box, best first, and all else is hidden.
(() => {
  const box = document.querySelector(".filter");
  const [input, output] = box.querySelectorAll("input, output");
  const entries = new Map([...document.querySelectorAll("main .entry[id]")].map((entry) => [entry.id, entry]));
  const matches = Object.assign(document.createElement("div"), { className: "matches" });
  matches.innerHTML = '<h2 class="visually-hidden">Matches</h2>';
  box.after(matches);
  const places = new Map(); // what holds the place of each entry that has moved
  // A term and a formula may share an id.
  const isHere = ({ kind, id }) => entries.has(id) && !location.pathname.match(kind === "formula" ? /\/glossary\/[^/]*$/ : /\/reference\/[^/]*$/);

  function arrange(ids) {
    for (const [entry, place] of places) place.replaceWith(entry);
    places.clear();
    for (const entry of ids?.map((id) => entries.get(id)) ?? []) {
      entry.replaceWith(places.set(entry, new Comment()).get(entry));
      matches.append(entry);
    }
    const begins = ids && !document.body.classList.contains("filtered");
    document.body.classList.toggle("filtered", Boolean(ids));
    if (begins) box.scrollIntoView({ behavior: "instant" }); // or a phone's keyboard would cover the matches
    dispatchEvent(new Event("content-changed"));
  }

  let rank;
  async function update() {
    if (!rank && input.value.trim()) {
      output.value = "Loading the index…";
      rank = await courseSearch.ranking("search-entries.json").catch(() => null);
    }
    const query = input.value.trim();
    const ids = query && rank ? [...new Set(rank(query).filter(isHere).map(({ id }) => id))] : null;
    arrange(ids);
    output.value = ids ? `${ids.length} of ${entries.size} entries` : query && `The filter ${courseSearch.FAILED}`;
  }

  function record(hash) {
    const url = Object.assign(new URL(location), { hash });
    input.value.trim() ? url.searchParams.set("filter", input.value) : url.searchParams.delete("filter");
    history.replaceState(history.state, "", url);
  }

  // On arrival, on Back, and after a link within the page, whose target the filter must not hide.
  async function follow() {
    const [before, query] = [input.value, new URLSearchParams(location.search).get("filter") ?? ""];
    input.value = query;
    if (!before && !query) return;
    if (before !== query) await update();
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    if (target && input.value && !matches.contains(target)) {
      input.value = "";
      record(location.hash);
      await update();
    }
    target?.scrollIntoView();
  }

  input.addEventListener("focus", () => courseSearch.ranking("search-entries.json").catch(() => {})); // update reports it
  input.addEventListener("input", () => { record(""); update(); });
  input.addEventListener("keydown", async ({ key, isComposing }) => {
    if (key !== "Enter" || isComposing) return;
    await update();
    const first = matches.querySelector(".entry");
    if (!first) return;
    // An entry with a page of its own opens there. Any other takes the focus, which closes a phone's keyboard.
    const link = first.querySelector("h3 > a:not(.anchorjs-link)");
    link ? link.click() : Object.assign(first, { tabIndex: -1 }).focus();
  });
  addEventListener("popstate", follow);
  box.hidden = false;
  follow();
})();
