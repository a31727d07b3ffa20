// What search knows of the records so far, and what one word may be in them. Records can be added
// at any time, entries first. MiniSearch finds the mentions, and words that are nearly right.
globalThis.searchIndex = () => {
  const { all, usual, stem } = searchWords;
  const SLICE = 25; // ms of work before the page gets a turn
  const REWORDED = 0.93;
  const CREDIT = { otherName: 0.7, about: 0.5, text: 0.35 }; // for a word of the query that is not in the name
  const add = (map, key, value) => map.set(key, (map.get(key) ?? new Set()).add(value));
  const flat = (text) => text.replace(/[\u2066\u2069]/g, "").replace(/[’‘]/g, "'").toLowerCase();

  const items = [];
  const [withWord, withJoined, withInitials, withStem, longForms, entriesWith, seen] = Array.from({ length: 7 }, () => new Map());
  const texts = new MiniSearch({ fields: ["about", "text"], tokenize: all, processTerm: (word) => word });
  const vocabulary = new MiniSearch({ idField: "word", fields: ["word"], tokenize: (word) => [word] });
  const inText = (word, options) => texts.search(word, { tokenize: (one) => [one], ...options });
  let entries = 0;

  function addRecord(record) {
    const names = searchNames.of(record), text = `${record.section} ${record.text}`;
    const about = record.kind ? [record.about, record.elsewhere ?? ""].join(" ") : record.title;
    const renown = 1 + Math.min(0.08, 0.025 * Math.log(record.mentions ?? 1)); // a broad query gives first what other entries build on
    const item = { id: items.length, record, names, renown, flat: flat(text) };
    items.push(item);
    texts.add({ id: item.id, about, text });
    for (const word of new Set(names.flatMap((name) => name.words))) {
      if (!withWord.has(word)) vocabulary.add({ word }), add(withStem, stem(word), word);
      add(withWord, word, item);
      if (record.kind) entriesWith.set(word, (entriesWith.get(word) ?? 0) + 1);
    }
    for (const key of names.flatMap((name) => name.joined)) add(withJoined, key, item);
    if (record.kind) addEntry(item);
    seen.clear();
  }

  // A term's other name may stand for it in a longer query: "CI for a slope", "SE of p hat".
  function addEntry(item) {
    entries += 1;
    const own = item.names.findLast((name) => name.weight === 1);
    if (!own) return;
    for (const letters of searchNames.initials(own)) add(withInitials, letters, item);
    if (item.record.kind !== "term") return;
    const initials = item.names.map(searchNames.initials);
    for (const { joined: [key], weight } of item.names) {
      const long = item.names.find((_, i) => initials[i].includes(key)) ?? own;
      if ((weight > 0.9 || key.length > 1) && !long.joined.includes(key) && !long.words.includes(key)) add(longForms, key, { words: long.words, weight: REWORDED * weight ** 0.5 });
    }
  }

  async function addAll(records) {
    let until = 0;
    for (const record of records) {
      if (performance.now() > until) {
        await new Promise((resume) => setTimeout(resume));
        until = performance.now() + SLICE;
      }
      addRecord(record);
    }
  }

  const weightOf = (word) => (entriesWith.has(word) ? 1 + Math.log(1 + entries / entriesWith.get(word)) / 2 : 2);

  // What one typed word may be: the words of names that are like it, and where else it is found.
  function lookUp(word) {
    const like = new Map([[word, 1]]);
    const offer = (words, likeness) => { for (const other of words) like.set(other, Math.max(likeness, like.get(other) ?? 0)); };
    const near = (options) => vocabulary.search(word, options).map(({ id }) => id);
    const isWord = withWord.has(word) || inText(word).length > 0;
    const edits = isWord || /\d/.test(word) ? 0 : (word.length > 3) + (word.length > 6);
    const prefix = word.length > (isWord ? 2 : 1) && !/\d/.test(word);
    offer(withStem.get(stem(word)) ?? [], withWord.has(word) ? 0.72 : 0.9);
    if (prefix) offer(near({ prefix }), isWord ? 0.75 : 0.9);
    for (let fuzzy = 1; fuzzy <= edits; fuzzy++) offer(near({ fuzzy }), 1 - 0.09 * fuzzy);
    for (let i = 1; !isWord && i < word.length; i++) { // two letters swapped are one slip
      offer([usual(word.slice(0, i - 1) + word[i] + word[i - 1] + word.slice(i + 1))].filter((other) => withWord.has(other)), 0.92);
    }
    const nearest = [...like.keys()].filter((other) => withWord.has(other))
      .sort((a, b) => like.get(b) - like.get(a) || withWord.get(b).size - withWord.get(a).size).slice(0, 2);
    let places;
    return { word, like, isWord, nearest, weight: weightOf(isWord ? word : nearest[0]), places: () => (places ??= placesOf(word, like, { prefix, fuzzy: edits })) };
  }

  // By each item's id: the word's best likeness in its names, the strength of its mentions, whether
  // one is in what the item is about, and the credit for the word when a name lacks it.
  function placesOf(word, like, options) {
    const [named, mentioned, isAbout, besides] = Array.from({ length: 4 }, () => new Float64Array(items.length));
    for (const [other, likeness] of like) for (const { id } of withWord.get(other) ?? []) named[id] = Math.max(named[id], likeness);
    for (const { id, score, match } of inText(word, { ...options, boost: { about: 2 } })) {
      mentioned[id] = score;
      isAbout[id] = Object.values(match).some((fields) => fields.includes("about"));
    }
    const share = /^\d$/.test(word) ? 0.2 : 1; // nearly every entry has a 1 and a 2 somewhere
    for (const { id } of items) besides[id] = share * Math.max(CREDIT.otherName * named[id], isAbout[id] ? CREDIT.about : mentioned[id] && CREDIT.text);
    return { named, mentioned, isAbout, besides };
  }

  // Each keystroke asks again for most of the words of the last.
  function info(word) {
    if (seen.size > 300) seen.clear();
    return seen.get(word) ?? seen.set(word, lookUp(word)).get(word);
  }
  return { addAll, info, weightOf, flat, items, withWord, withJoined, withInitials, longForms };
};
