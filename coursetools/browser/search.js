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

  const records = (name) => once(name, async () => (await fetch(new URL(name, root))).json());
  const ENTRIES = "search-entries.json";

  // A function from a query to its results, among the entries that are wanted.
  const ranking = (name, isWanted) => once(`ranking for ${name}`, async () => {
    const [entries] = await Promise.all([records(ENTRIES), ...["minisearch/index", "search-words", "search-names", "search-index", "search-rank"].map(script)]);
    return searchRanking(entries.filter(isWanted));
  });
  const early = () => ranking("search", (entry) => !entry.unsearched);
  // The pages' sections are most of the bytes, so they leave the line to the entries at first.
  const whole = () => once("whole", async () => {
    const [rank, sections] = await Promise.all([early(), records(ENTRIES).then(() => records("search.json"))]);
    await rank.add(sections);
  });
  // Keys that are waiting get their turn, so a quick typist's words are ranked once.
  const pause = () => new Promise((resume) => setTimeout(resume));
  const FAILED = "could not be loaded. Check your connection, then press Enter to try again.";
  window.courseSearch = { ranking, pause, FAILED };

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
    let show, isWhole = false;
    const say = (words) => status.textContent === words || (status.textContent = words);
    // `first` is over once the entries are shown, and `all` once everything is.
    function update() {
      if (!show) say("Loading the search index…");
      const showing = async () => {
        const [rank] = await Promise.all([early(), script("search-results"), pause()]);
        say((show ??= searchResults.listing(list, root))(box.value, rank, isWhole));
      };
      const first = showing(), rest = isWhole || whole().then(() => { isWhole = true; return showing(); });
      const all = Promise.allSettled([first, rest]).then((both) => both.some(({ reason }) => reason) && say(`Search ${FAILED}`));
      return { first: first.catch(() => {}), all };
    }
    for (const type of ["focus", "input"]) box.addEventListener(type, update);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const { first, all } = update();
      await first;
      if (!list.querySelector(".best")) await all;
      if (dialog.open) (list.querySelector(".best a") ?? list.querySelector("a"))?.click();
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
