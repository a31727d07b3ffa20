// A practice page: one lesson's problems in turn, or the mixed review. outputs/practice.py lists them.
(() => {
  const { make } = selfCheck;
  const { store, standing, choose, fresh } = practiceProgress;
  const { button, row, aside, reread, count, chooser, goals, keeping } = practicePanels;
  const { mixed, lessons, term, tables } = JSON.parse(document.querySelector("#practice-list").textContent);
  const progress = store(() => localStorage, new URL("..", location).pathname);
  const problems = lessons.flatMap((lesson) => lesson.problems.map((problem) => Object.assign(problem, {
    lesson, id: problem.name.slice(problem.name.indexOf("/") + 1), luck: Math.random(),
  })));
  const PATIENCE = 20000; // ms, for one file
  const OUTCOMES = { right: "Right at the first try.", hinted: "Right, with the hint.", missed: "This one counts as a miss, so the mixed review will bring it back." };

  // Fetching

  const fetched = new Map();
  function load(address, read) {
    if (!fetched.has(address)) {
      const stop = new AbortController();
      setTimeout(() => stop.abort(), PATIENCE);
      const reply = fetch(address, { signal: stop.signal }).then((got) => (got.ok ? read(got) : Promise.reject(new Error(got.status))));
      fetched.set(address, reply);
      reply.catch(() => fetched.delete(address));
    }
    return fetched.get(address);
  }

  // The same variant each time, until it has been seen. So what is fetched ahead is what is shown.
  const lucks = new Map();
  async function ready(problem) {
    const data = await load(problem.file, (reply) => reply.json());
    if (!lucks.has(problem)) lucks.set(problem, Math.random());
    const variant = fresh(data.variants, progress.of(problem.name).seen, lucks.get(problem));
    const picture = async (name) => [name, await load(name, async (reply) => URL.createObjectURL(await reply.blob()))];
    const pictures = await Promise.all(practiceProblem.figures(data, variant).map(picture)).catch((error) => {
      fetched.delete(problem.file); // a rebuild may have replaced its figures
      throw error;
    });
    return [data, variant, new Map(pictures)];
  }

  // What comes next

  const [shown, skipped] = [[], new Set()];
  let [planned, latest] = [null, null];
  const inMix = (leftOut = mixed ? progress.leftOut() : []) => problems.filter((problem) => !leftOut.includes(problem.lesson.name));
  function after(before) {
    if (mixed) return inMix().length ? choose(inMix(), before, skipped) : null;
    return problems[(problems.indexOf(before.at(-1)) + 1) % problems.length];
  }
  function plan() {
    planned = after(shown);
    const ahead = planned ? [planned, shown.at(-1), after([...shown, planned])] : [];
    ahead.filter(Boolean).reduce((before, problem) => before.then(() => ready(problem)).catch(() => {}), Promise.resolve());
  }
  const next = () => show(inMix().includes(planned) ? planned : after(shown));

  // The page

  const card = make("div", { className: "self-check practice-card" });
  const waiting = make("p", { className: "practice-note", role: "status" });
  const tally = make("p", { className: "practice-note" });
  const top = mixed && lessons.length > 1 ? [chooser(lessons, progress, () => changed(false))] : [];
  const bottom = [goals(lessons, mixed ? null : show), keeping(progress, () => changed(false))];
  const below = make("div", { hidden: true }, tally, ...bottom.map((panel) => panel.element));

  function update() {
    for (const problem of problems) problem.standing = standing(progress.of(problem.name).tries, term, Date.now());
    const [all, due, unseen] = [inMix(), count(inMix(), "missed", "due"), count(inMix(), "new")];
    const day = () => new Date(Math.min(...all.map((problem) => problem.standing.when))).toLocaleDateString(document.documentElement.lang || undefined, { weekday: "long", day: "numeric", month: "long" });
    tally.textContent = !all.length ? "" : due || unseen ? `To review: ${due}. Not yet tried: ${unseen}.` : `You are up to date. The next review is due on ${day()}.`;
    if (progress.isRefused()) tally.append(" This browser is not storing your progress.");
    for (const panel of [...top, ...bottom]) panel.update();
  }

  function changed(focus) {
    update();
    if (inMix().includes(latest?.problem)) plan();
    else show(after(shown), focus);
  }

  function fill(title, content, focus) {
    const heading = make("h2", { tabIndex: -1, className: "self-check-title" }, title);
    card.replaceChildren(heading, ...content);
    [waiting.textContent, below.hidden] = ["", false];
    dispatchEvent(new Event("content-changed"));
    if (focus) {
      heading.focus({ preventScroll: true });
      card.scrollIntoView({ behavior: "instant" });
    }
    return heading;
  }

  async function show(problem, focus = true) {
    const request = (latest = { problem });
    if (!problem) return fill("No lesson is in the mix", [row(button("Put them all back", () => { progress.leaveOut([]); changed(true); }))], focus);
    const slow = setTimeout(() => request === latest && (waiting.textContent = "Loading the problem…"), 300);
    const loaded = await ready(problem).catch(() => null);
    clearTimeout(slow);
    if (request !== latest) return;
    shown.push(problem);
    skipped.add(problem);
    if (loaded) present(problem, loaded, focus);
    else {
      const words = make("p", { role: "alert" }, "Check your connection. If the course has just been updated, load the page again.");
      fill("The problem could not be loaded", [words, row(button("Try again", () => show(problem)), button("Next problem", next))], focus);
    }
    update();
    plan();
  }

  function present(problem, [data, variant, pictures], focus) {
    progress.see(problem.name, variant.seed);
    if (!mixed) history.replaceState(null, "", `?problem=${encodeURIComponent(problem.id)}`);
    const facts = [!mixed && `${problems.indexOf(problem) + 1} of ${problems.length}`, `Level: ${problem.level}`, problem.computer && "Needs a computer"];
    const about = make("p", { className: "practice-note" }, facts.filter(Boolean).join(" · "), ...(tables ? [" · ", aside(tables, "Tables")] : []));
    const goal = make("p", { className: "practice-note" }, `Goal: ${problem.goal}`);
    const outcome = make("div", { className: "practice-outcome", role: "status" });
    const notYet = button("Not studied yet", () => {
      progress.leaveOut([...progress.leftOut(), problem.lesson.name]);
      changed(true);
    });
    const onward = button("Next problem", next);
    const sheet = practiceProblem.sheet(data, variant, pictures, {
      result(how) {
        progress.record(problem.name, how, Date.now());
        skipped.delete(problem);
        outcome.append(make("p", {}, OUTCOMES[how], ...(how === "missed" ? [" ", reread(problem, "Reread the section that teaches it"), "."] : [])));
        update();
      },
      end() { // a title or a goal may give the method away, so the mixed review has held them back
        onward.classList.add("practice-onward");
        if (mixed) outcome.append(make("p", {}, "This was ", make("strong", {}, problem.title), ", from ", make("a", { href: problem.lesson.page }, problem.lesson.title), "."), goal);
      },
    });
    const again = data.variants.length > 1 ? button("Another like this", () => show(problem)) : button("Try it again", () => show(problem));
    const buttons = row(onward, again, ...(top.length && problem.standing.state === "new" ? [notYet] : []));
    fill(mixed ? `Problem ${shown.length}` : problem.title, [about, ...(mixed ? [] : [goal]), ...sheet, outcome, buttons], focus);
  }

  update();
  document.querySelector(".practice-waiting").replaceWith(...top.map((panel) => panel.element), card, waiting, below);
  addEventListener("storage", update); // from another tab
  addEventListener("pageshow", (event) => event.persisted && update());
  const asked = problems.find((problem) => problem.id === new URLSearchParams(location.search).get("problem"));
  show(mixed ? after([]) : asked ?? problems.find((problem) => problem.standing.state !== "right") ?? problems[0], false);
})();
