// What a student has done, and what to set next. It uses nothing of a page, so Node can load it too.
//
// Each problem has its own entry in the storage, { tries: [[time, result]], seen: [seed] }, which is
// read afresh for every use. So two tabs agree, and a damaged entry costs no other. Review dates
// are worked out from the tries.
(() => {
  const DAY = 864e5;
  const GRADES = new Map([["missed", 1], ["hinted", 2], ["right", 3]]); // Again, Hard and Good, to FSRS
  const MOST = 200; // tries and seeds kept for a problem
  const GAP = 3; // other problems, before one comes back
  const LEVELS = ["routine", "standard", "stretch"];
  const FORMAT = "course practice 1";
  const listed = (value) => (Array.isArray(value) ? value : []);
  const parsed = (text) => { try { return JSON.parse(text); } catch { return null; } };

  function cleaned(entry) {
    const tries = listed(entry?.tries).filter((one) => Number.isInteger(one?.[0]) && one[0] > 0 && one[0] < 1e14 && GRADES.has(one[1]));
    const seen = new Set(listed(entry?.seen).filter(Number.isInteger));
    return { tries: [...new Map(tries)].sort(([a], [b]) => a - b).slice(-MOST), seen: [...seen].slice(-MOST) };
  }

  // `storage` is a function, since even looking at localStorage may throw. What it refuses is held
  // until the page closes.
  function store(storage, site) {
    const prefix = `practice ${site} `;
    const held = new Map();
    const attempt = (use) => { try { return use(storage()); } catch { return null; } };
    const read = (name) => parsed(held.get(name) ?? attempt((kept) => kept.getItem(prefix + name)));
    function write(name, value) {
      held.set(name, JSON.stringify(value));
      attempt((kept) => { kept.setItem(prefix + name, held.get(name)); held.delete(name); });
    }
    function names() {
      const keys = attempt((kept) => Array.from({ length: kept.length }, (_, index) => kept.key(index))) ?? [];
      return [...new Set([...keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)), ...held.keys()])];
    }
    const isProblem = (name) => name.includes("/");
    const of = (name) => cleaned(read(name));
    const leftOut = () => listed(read("left-out"));
    return {
      of,
      leftOut,
      leaveOut: (lessons) => write("left-out", lessons),
      isRefused: () => held.size > 0 || !attempt((kept) => [kept.getItem(prefix)]),
      see(name, seed) {
        const { tries, seen } = of(name);
        write(name, { tries, seen: [...seen.filter((other) => other !== seed), seed] });
      },
      record(name, result, now) {
        const { tries, seen } = of(name);
        write(name, { tries: [...tries, [Math.max(now, (tries.at(-1)?.[0] ?? 0) + 1), result]], seen }); // even if the clock went back
      },
      erase() {
        for (const name of names()) attempt((kept) => kept.removeItem(prefix + name));
        held.clear();
      },
      exported: () => JSON.stringify({ format: FORMAT, leftOut: leftOut(), problems: Object.fromEntries(names().filter(isProblem).map((name) => [name, of(name)])) }),
      // Adds to what is here. Gives the number of problems tried in it, or null if it is no export.
      import(text) {
        const file = parsed(text);
        if (file?.format !== FORMAT) return null;
        const entries = Object.entries(file.problems ?? {}).filter(([name]) => isProblem(name)).map(([name, entry]) => [name, cleaned(entry)]);
        for (const [name, { tries, seen }] of entries) write(name, cleaned({ tries: [...tries, ...of(name).tries], seen: [...seen, ...of(name).seen] }));
        if (!read("left-out")) write("left-out", listed(file.leftOut));
        return entries.filter(([, { tries }]) => tries.length).length;
      },
    };
  }

  const scheduler = FSRS.fsrs({ learning_steps: [], relearning_steps: [] });
  const replayed = new Map();
  function replay(tries) {
    const review = (card, [time, result]) => scheduler.next(card, time, GRADES.get(result)).card;
    if (!replayed.has(`${tries}`)) replayed.set(`${tries}`, tries.reduce(review, FSRS.createEmptyCard(tries[0][0])).due.getTime());
    return replayed.get(`${tries}`);
  }

  // A miss is due at once. No wait is over a quarter of the term, or half of what is left of it.
  function due(tries, term) {
    const [time, result] = tries.at(-1);
    if (result === "missed") return time;
    const left = Date.parse(`${term.last}T23:59`) - time;
    const longest = Math.min((term.weeks * 7 * DAY) / 4, left > 0 ? left / 2 : Infinity);
    return Math.min(replay(tries), time + Math.max(DAY, longest));
  }

  // `state` is new, missed, due or right.
  function standing(tries, term, now) {
    if (!tries.length) return { state: "new" };
    const when = due(tries, term);
    return { state: tries.at(-1)[1] === "missed" ? "missed" : when <= now ? "due" : "right", when };
  }

  const least = (items, ranks) => items.map((item) => [item, ranks(item)])
    .reduce((best, other) => ((other[1].map((rank, index) => rank - best[1][index]).find(Boolean) ?? 0) < 0 ? other : best))[0];

  // The mixed review's next problem. `shown` has those of this visit in order, and `skipped` the ones
  // left unanswered. Each problem has its `standing`, and a `luck` that orders the new ones of a lesson.
  function choose(problems, shown, skipped) {
    return least(problems, (problem) => {
      const { state, when } = problem.standing;
      const place = shown.lastIndexOf(problem) + 1;
      const isRecent = place > 0 && place > shown.length - GAP;
      const turn = ["missed", "due", "new", "right"].indexOf(state);
      const taught = problems.findIndex(({ lesson }) => lesson === problem.lesson); // they come in the term's order
      const order = state === "new" ? [LEVELS.indexOf(problem.level), taught, problem.luck] : [state === "right" ? place : 0, when, 0];
      return [isRecent ? place : 0, skipped.has(problem) ? place : 0, turn, Number(state !== "right" && problem.lesson === shown.at(-1)?.lesson), ...order];
    });
  }

  // One that was never seen, or else the one seen longest ago. `luck` is from 0 to 1.
  function fresh(variants, seen, luck) {
    const unseen = variants.filter(({ seed }) => !seen.includes(seed));
    return unseen[Math.floor(luck * unseen.length)] ?? least(variants, ({ seed }) => [seen.indexOf(seed)]);
  }

  globalThis.practiceProgress = { store, standing, choose, fresh };
})();
