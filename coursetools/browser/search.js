// All of search that a first view loads: its buttons and its box. The rest comes on first use.
(() => {
  const assets = new URL(".", document.currentScript.src), root = new URL("..", assets);
  const loading = new Map();
  const once = (name, load) => { // what fails is tried again at the next asking
    if (!loading.has(name)) loading.set(name, load().catch((error) => { loading.delete(name); throw error; }));
    return loading.get(name);
  };
  const script = (name) => once(name, () => new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { src: new URL(`${name}.js`, assets), onload, onerror }))));

  // A function from a query to its results, for the index at this address.
  const ranking = (index) => once(`ranking of ${index}`, async () => {
    const [records] = await Promise.all([
      once(index, async () => (await fetch(new URL(index, root))).json()),
      ...["minisearch/index", "search-words", "search-names", "search-rank"].map(script),
    ]);
    return searchRanking(records);
  });
  const FAILED = "could not be loaded. Check your connection, then press Enter to try again.";
  window.courseSearch = { ranking, FAILED };

  if (new URLSearchParams(location.search).has("q")) script("search-results").then(() => searchResults.markPage());
  const place = document.querySelector("#quarto-search");
  if (!place) return;

  // The box is made here, since a phone shows its keyboard only for a focus that comes straight from a tap.
  function build() {
    document.body.insertAdjacentHTML("beforeend", `<dialog class="search" aria-label="Search"><form role="search">
      <input type="search" aria-label="Search the course" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go">
      <button type="button">Close</button></form><p role="status"></p><ol aria-label="Results"></ol></dialog>`);
    const dialog = document.body.lastElementChild;
    const [form, box, close, status, list] = dialog.querySelectorAll("*");
    let isReady = false;
    async function update() {
      if (!isReady) status.textContent = "Loading the search index…";
      const [rank] = await Promise.all([ranking("search.json"), script("search-results")]).catch(() => []);
      isReady = Boolean(rank);
      status.textContent = isReady ? searchResults.show(list, box.value, rank, root) : `Search ${FAILED}`;
    }
    for (const type of ["focus", "input"]) box.addEventListener(type, update);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      await update();
      if (dialog.open) list.querySelector("a")?.click();
    });
    dialog.addEventListener("click", ({ target }) => (target === dialog || target === close || target.closest("a")) && dialog.close());
    dialog.addEventListener("keydown", (event) => {
      const stops = [box, ...list.querySelectorAll("a")], step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (event.isComposing || !(step || event.key === "Escape")) return;
      event.preventDefault();
      step ? stops[stops.indexOf(event.target) + step]?.focus() : dialog.close();
    });
    return dialog;
  }

  let dialog;
  window.quartoOpenSearch = () => { // the button in a phone's top bar calls this
    (dialog ??= build()).showModal();
    dialog.querySelector("input").select();
  };
  place.removeAttribute("title");
  place.innerHTML = '<button type="button" aria-haspopup="dialog"><i class="bi bi-search"></i> Search</button>';
  place.firstChild.addEventListener("click", window.quartoOpenSearch);
  const shortcuts = JSON.parse(document.querySelector("#quarto-search-options").textContent)["keyboard-shortcut"] ?? [];
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target.isContentEditable || event.target.closest("input, select, textarea, dialog");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !shortcuts.includes(event.key)) return;
    event.preventDefault();
    window.quartoOpenSearch();
  });
})();
