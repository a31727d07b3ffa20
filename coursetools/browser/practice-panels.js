// What stands around the problem: the choice of lessons, progress by goal, and the student's data.
// Each panel gives its element, and `update` to bring it up to date without moving the focus.
(() => {
  const { make } = selfCheck;
  const button = (textContent, onclick) => make("button", { type: "button", textContent, onclick });
  const row = (...children) => make("div", { className: "practice-row" }, ...children);
  const aside = (href, words) => make("a", { href, target: "_blank" }, words, make("span", { className: "visually-hidden" }, " (opens a new tab)"));
  const reread = (problem, words) => aside(`${problem.lesson.lesson}#${encodeURIComponent(problem.section)}`, words);
  const STATES = { new: "Not tried", missed: "Missed", due: "Due for review", right: "Right" };
  const count = (problems, ...states) => problems.filter((problem) => states.includes(problem.standing.state)).length;
  const score = (problems) => `${count(problems, "right", "due")} of ${problems.length} right`;

  function chooser(lessons, progress, changed) {
    const boxes = lessons.map(() => make("input", { type: "checkbox", autocomplete: "off", onchange: () => set((index) => boxes[index].checked) }));
    function set(isIn) {
      progress.leaveOut(lessons.filter((_, index) => !isIn(index)).map((lesson) => lesson.name));
      changed();
    }
    const summary = make("summary");
    const element = make("details", { className: "practice-lessons" }, summary,
      make("p", {}, "Leave out those that you have not studied yet."),
      row(button("Tick all", () => set(() => true)), button("Tick none", () => set(() => false))),
      ...lessons.map((lesson, index) => make("label", {}, boxes[index], lesson.title)));
    function update() {
      lessons.forEach((lesson, index) => (boxes[index].checked = !progress.leftOut().includes(lesson.name)));
      summary.textContent = `Lessons in the mix: ${boxes.filter((box) => box.checked).length} of ${lessons.length}`;
    }
    return { element, update };
  }

  // `go` shows a problem on this page. Without it, each problem links to its lesson's page.
  function goals(lessons, go) {
    const updates = [];
    const live = (element, update) => { updates.push(() => update(element)); return element; };
    function item(problem) {
      const link = make("a", { href: `${problem.lesson.page}?problem=${encodeURIComponent(problem.id)}` }, problem.title);
      if (go) link.onclick = (event) => { if (!event.ctrlKey && !event.metaKey) { event.preventDefault(); go(problem); } };
      const state = live(make("span", { className: "practice-state" }), (span) => (span.textContent = STATES[(span.dataset.state = problem.standing.state)]));
      return make("li", {}, link, " ", make("span", {}, live(reread(problem, "Reread"), (a) => (a.hidden = problem.standing.state !== "missed")), " ", state));
    }
    const byGoal = (lesson) => [...new Set(lesson.problems.map((problem) => problem.goal))].flatMap((goal) => {
      const problems = lesson.problems.filter((problem) => problem.goal === goal);
      const tally = live(make("small"), (small) => (small.textContent = score(problems)));
      return [make("h3", {}, goal, " ", tally), make("ul", {}, ...problems.map(item))];
    });
    const folded = (lesson) => make("details", {},
      make("summary", {}, lesson.title, " ", live(make("small"), (small) => {
        const missed = count(lesson.problems, "missed");
        small.textContent = score(lesson.problems) + (missed ? `, ${missed} missed` : "");
      })),
      make("p", {}, make("a", { href: lesson.page }, "Practise just this lesson")), ...byGoal(lesson));
    const element = make("section", { className: "practice-goals" }, make("h2", {}, "Progress by goal"),
      make("p", {}, "Each problem counts as it went the last time."), ...lessons.flatMap(go ? byGoal : folded));
    return { element, update: () => updates.forEach((update) => update()) };
  }

  function keeping(progress, changed) {
    const [where, status] = [make("p"), make("p", { role: "status" })];
    const done = (words) => { status.textContent = words; changed(); };
    const file = make("input", { type: "file", accept: ".json,application/json", hidden: true, onchange: async () => {
      if (!file.files.length) return;
      const found = progress.import(await file.files[0].text().catch(() => ""));
      file.value = "";
      done(found === null ? "That file is not an export of practice, so nothing has changed." : `Added your progress on ${found} problem${found === 1 ? "" : "s"}.`);
    } });
    const save = () => make("a", { download: "practice-progress.json", href: URL.createObjectURL(new Blob([progress.exported()], { type: "application/json" })) }).click();
    function erase() {
      if (!confirm("Erase your progress in every lesson? This cannot be undone.")) return;
      progress.erase();
      done("Your progress is erased.");
    }
    const element = make("section", {}, make("h2", {}, "Your data"), where,
      row(button("Export", save), button("Import", () => file.click()), button("Erase", erase), file), status);
    const update = () => (where.textContent = progress.isRefused()
      ? "This browser will not store your progress. To keep it, export it before you leave this page."
      : "Your progress is kept in this browser, and is sent nowhere. To move it to another, export it here and import it there.");
    return { element, update };
  }

  globalThis.practicePanels = { button, row, aside, reread, count, chooser, goals, keeping };
})();
