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

  // A screenful moves at once. The rest follow when the typing pauses, a few to each frame.
  const FEW = 4, TYPING = 250; // ms
  let latest;
  async function arrange(ids) {
    const wanted = (latest = ids?.map((id) => entries.get(id)) ?? []);
    const first = wanted.slice(0, FEW);
    for (const [entry, place] of places) if (!first.includes(entry)) place.replaceWith(entry), places.delete(entry);
    const move = (some, start) => some.forEach((entry, i) => {
      if (!places.has(entry)) entry.before(places.set(entry, new Comment()).get(entry));
      if (matches.children[start + i + 1] !== entry) matches.children[start + i].after(entry);
    });
    move(first, 0);
    const begins = ids && !document.body.classList.contains("filtered");
    document.body.classList.toggle("filtered", Boolean(ids));
    if (begins) box.scrollIntoView({ behavior: "instant" }); // or a phone's keyboard would cover the matches
    for (let start = FEW; start < wanted.length; start += FEW) {
      await new Promise((resume) => setTimeout(resume, start === FEW ? TYPING : 16));
      if (latest !== wanted) return;
      move(wanted.slice(start, start + FEW), start);
    }
  }

  const ranking = () => courseSearch.ranking("the filter", () => true).catch(() => null); // update reports it
  let rank, shown = "", arranged;
  // It is over when the first matches are shown, and `arranged` is when they all are.
  async function update() {
    if (!rank && input.value.trim()) {
      output.value = "Loading the index…";
      rank = await ranking();
    }
    await courseSearch.pause();
    const query = input.value.trim();
    if (query && query === shown) return;
    const ids = query && rank ? [...new Set(rank(query).map(({ record }) => record).filter(isHere).map(({ id }) => id))] : null;
    [shown, arranged] = [ids ? query : "", arrange(ids)];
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
    if (latest?.includes(target?.closest(".entry"))) await arranged;
    if (target && input.value && !matches.contains(target)) {
      input.value = "";
      record(location.hash);
      await update();
    }
    target?.scrollIntoView();
  }

  input.addEventListener("focus", ranking);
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
