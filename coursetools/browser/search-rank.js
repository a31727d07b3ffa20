// The one ranking, for the site's search and for the filters. A record that the query names comes
// before one that only mentions it. MiniSearch finds the mentions, and words that are nearly right.
globalThis.searchRanking = async (records) => {
  const { all, telling, usual, stem, isFiller } = searchWords;
  const MOST_WORDS = 12, MOST_READINGS = 40;
  const EXACT = 1.1, REWORDED = 0.93, BY_INITIALS = 0.8;
  const CREDIT = { otherName: 0.7, about: 0.5, text: 0.35 }; // for a word of the query that is not in the name
  const add = (map, key, value) => map.set(key, (map.get(key) ?? new Set()).add(value));
  const flat = (text) => text.replace(/[\u2066\u2069]/g, "").replace(/[’‘]/g, "'").toLowerCase();

  const [withWord, withJoined, withInitials, withStem, longForms] = Array.from({ length: 5 }, () => new Map());
  const items = records.map((record, id) => {
    const names = searchNames.of(record);
    const about = record.kind ? [record.about, record.elsewhere ?? ""].join(" ") : record.title;
    return { id, record, names, about, renown: 1, text: `${record.section} ${record.text}`, words: new Set(names.flatMap((name) => name.words)) };
  });
  const entries = items.filter((item) => item.record.kind);
  for (const item of items) {
    item.flat = flat(item.text);
    for (const word of item.words) add(withWord, word, item), add(withStem, stem(word), word);
    for (const key of item.names.flatMap((name) => name.joined)) add(withJoined, key, item);
  }
  // A term's other name may stand for it in a longer query: "CI for a slope", "SE of p hat".
  for (const item of entries) {
    const [own] = item.names.filter((name) => name.weight === 1).slice(-1);
    if (!own) continue;
    const name = flat(own.text); // a broad query gives first what other entries build on
    item.renown += Math.min(0.08, 0.025 * Math.log(entries.filter((other) => other.flat.includes(name)).length || 1));
    for (const letters of searchNames.initials(own)) add(withInitials, letters, item);
    if (item.record.kind !== "term") continue;
    for (const { joined: [key], weight } of item.names) {
      const long = item.names.find((name) => searchNames.initials(name).includes(key)) ?? own;
      if ((weight > 0.9 || key.length > 1) && !long.joined.includes(key) && !long.words.includes(key)) add(longForms, key, { words: long.words, weight: REWORDED * weight ** 0.5 });
    }
  }

  const texts = new MiniSearch({ fields: ["about", "text"], tokenize: all, processTerm: (word) => word });
  await texts.addAllAsync(items, { chunkSize: 100 });
  const vocabulary = new MiniSearch({ idField: "word", fields: ["word"], tokenize: (word) => [word] });
  vocabulary.addAll([...withWord.keys()].map((word) => ({ word })));
  const inText = (word, options) => texts.search(word, { tokenize: (one) => [one], ...options });

  const weights = new Map([...withWord].map(([word, found]) => {
    const count = [...found].filter((item) => item.record.kind).length;
    return [word, count ? 1 + Math.log(1 + entries.length / count) / 2 : 2];
  }));
  const weightOf = (word) => weights.get(word) ?? 2;
  const total = (words) => words.reduce((sum, word) => sum + weightOf(word), 0);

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
    const mentions = new Map(inText(word, { prefix, fuzzy: edits, boost: { about: 2 } }).map(({ id, score, match }) =>
      [items[id], { score, credit: Object.values(match).flat().includes("about") ? CREDIT.about : CREDIT.text }]));
    const nearest = [...like.keys()].filter((other) => withWord.has(other))
      .sort((a, b) => like.get(b) - like.get(a) || withWord.get(b).size - withWord.get(a).size).slice(0, 2);
    return { word, like, mentions, isWord, nearest, weight: weightOf(isWord ? word : nearest[0]) };
  }

  // "normalcdf" as "normal cdf": the fewest words of names that spell it.
  function parted(word, most = 4) {
    if (withWord.has(usual(word))) return [usual(word)];
    const ways = most < 2 ? [] : [...word].map((_, i) => [usual(word.slice(0, i)), word.slice(i)])
      .filter(([head]) => withWord.has(head)).map(([head, rest]) => [head, parted(rest, most - 1)]).filter(([, rest]) => rest);
    return ways.map((way) => way.flat()).sort((a, b) => a.length - b.length)[0];
  }

  const writtenOut = (key, count, sureness) => [...(longForms.get(key) ?? [])].sort((a, b) => b.weight - a.weight)
    .filter((form, i, forms) => forms.findIndex((other) => other.words === form.words) === i)
    .slice(0, 3).map(({ words, weight }) => [count, words, weight * sureness]);

  // The query as typed, and with words mended, joined, parted or written out.
  function readings(words, info) {
    const upTo = [[{ asked: [], weight: 1 }], ...words.map(() => [])];
    words.forEach((word, start) => {
      const { isWord, like, nearest } = info(word);
      const steps = [[1, [word], 1], [1, !isWord && parted(word), 0.9]];
      for (const other of isWord ? [] : nearest) steps.push([1, [other], 0.95 * like.get(other)], ...writtenOut(other, 1, 0.88));
      for (let count = 1; count <= Math.min(3, words.length - start); count++) {
        const key = words.slice(start, start + count).join("");
        steps.push(...writtenOut(key, count, 1), [count, count > 1 && withWord.has(key) && [key], 0.98]);
      }
      const best = upTo[start].sort((a, b) => b.weight - a.weight).slice(0, MOST_READINGS);
      for (const [count, more, weight] of steps.filter((step) => step[1])) {
        // Words that are written out count for no more than what was typed.
        const most = words.slice(start, start + count).reduce((sum, one) => sum + info(one).weight, 0) * 1.4;
        const share = Math.min(1, most / total(more));
        const asked = more.map((one) => ({ ...info(one), weight: info(one).weight * share }));
        upTo[start + count].push(...best.map((so) => ({ asked: [...so.asked, ...asked], weight: so.weight * weight })));
      }
    });
    return upTo.at(-1).sort((a, b) => b.weight - a.weight).slice(0, MOST_READINGS);
  }

  // How much of the query a name explains, and how much of the name the query asks for.
  function fit(item, asked, joined) {
    const likeness = (typed, words) => Math.max(0, ...words.map((word) => typed.like.get(word) ?? 0));
    const whole = asked.reduce((sum, typed) => sum + typed.weight, 0);
    const own = [...item.words];
    const besides = asked.map((typed) => Math.max(CREDIT.otherName * likeness(typed, own), typed.mentions.get(item)?.credit ?? 0)
      * (/^\d$/.test(typed.word) ? 0.2 : 1)); // nearly every entry has a 1 and a 2 somewhere
    const scores = item.names.map((name) => {
      if (name.joined[0] === joined[1]) return name.weight * (EXACT + 0.02); // filler and all
      if (name.joined.some((key) => joined.includes(key))) return name.weight * EXACT;
      const used = name.words.reduce((sum, word) => sum + weightOf(word) * asked.some((typed) => typed.like.has(word)), 0);
      const explained = asked.reduce((sum, typed, i) => sum + typed.weight * Math.max(likeness(typed, name.words), besides[i]), 0);
      const order = asked.map((typed) => name.words.findIndex((word) => typed.like.has(word))).filter((place) => place >= 0);
      const inOrder = order.every((place, i) => !i || place >= order[i - 1]) ? 1 : 0.93; // a mean difference is no difference of means
      const least = name.weight === 1 || !item.record.kind ? 0.45 : 0.3; // part of a record's own name says more than part of another
      return used && item.renown * inOrder * name.weight * (explained / whole) ** 1.5 * (least + ((1 - least) * used) / total(name.words));
    });
    return { score: Math.max(0, ...scores), hasAll: besides.every(Boolean) };
  }

  return (query) => {
    const typed = all(query.replace(/^\s*what(?:['’]?s)? (?:does|do|did)?(.+?) (?:stands? for|(?<=\bdo(?:es)? .+ )means?)(?: in stat\w*)?\W*$|\bin stat(?:istic)?s\W*$/i, "$1"))
      .map((word) => word.slice(0, 30));
    const seen = new Map(), found = new Map();
    const info = (word) => seen.get(word) ?? seen.set(word, lookUp(word)).get(word);
    const note = (item, score, hasAll, isNamed) => {
      const so = found.get(item) ?? { item, score: 0 };
      found.set(item, { ...so, ...(score > so.score && { score, isNamed }), hasAll: so.hasAll || hasAll });
    };

    const words = telling(typed).slice(0, MOST_WORDS);
    const wantsFormula = typed.some((word) => /^(formula|calculat|comput)/.test(word));
    const sides = words.filter((word) => !/^(differen|differ$|between$|same$|compared?$)/.test(word));
    const wantsPair = typed.includes("vs") || (typed.some((word) => ["and", "or"].includes(word)) && words.length > 1) || typed.includes("same");
    const favour = ({ kind, retired }, score) => score * (retired ? 0.6 : { term: 1.02, formula: wantsFormula ? 1.2 : 1, pair: wantsPair ? 1.15 : 0.75 }[kind] ?? 1);
    for (const [these, only] of [[words], ...(wantsPair && sides.length ? [[sides, "pair"]] : [])]) {
      for (const { asked, weight } of readings(these, info)) {
        const joined = [asked.map(({ word }) => word).join(""), weight === 1 && typed.join("")];
        const named = [...asked.flatMap(({ like }) => [...like.keys()].map((word) => withWord.get(word))), ...joined.map((key) => withJoined.get(key))];
        for (const item of new Set(named.flatMap((some) => [...(some ?? [])]))) {
          if (only && item.record.kind !== only) continue;
          const { score, hasAll } = fit(item, asked, joined);
          const sameCase = item.names.some((name) => words.length === 1 && name.text.length < 3 && query.split(/[\s?]+/).includes(name.text)); // N is not n
          note(item, favour(item.record, score * weight + 0.06 * sameCase), hasAll && weight > 0.95, true);
        }
      }
    }
    if (words.length === 1 && !isFiller(words[0]) && !withWord.has(words[0])) {
      for (const item of withInitials.get(words[0]) ?? []) note(item, favour(item.record, BY_INITIALS), true, true);
    }

    const asked = words.map(info), phrase = flat(query).trim().replace(/\s+/g, " ");
    const strengths = items.map((item) => (asked.every(({ mentions }) => mentions.has(item))
      ? asked.reduce((sum, { mentions }) => sum + mentions.get(item).score, 0) * (item.record.kind ? 1.5 : 1) : 0));
    const strongest = Math.max(1e-9, ...strengths);
    items.forEach((item, id) => {
      const isQuoted = /\P{L}/u.test(phrase) && item.flat.includes(phrase);
      const isDescribed = item.record.kind === "term" && asked.length > 1 && asked.every(({ mentions }) => mentions.get(item)?.credit === CREDIT.about);
      if (strengths[id] || isQuoted) note(item, 0.1 + (0.2 * strengths[id]) / strongest + 0.15 * isQuoted + (isDescribed ? 0.2 : 0), true, false);
    });

    // Of two that fit alike, the earlier is the more general.
    const ranked = [...found.values()].sort((a, b) => b.score - a.score || a.item.id - b.item.id);
    return ranked.filter(({ score, hasAll }) => hasAll || score >= Math.max(0.2, 0.7 * ranked[0].score))
      .map(({ item, isNamed }) => ({ ...item.record, isNamed }));
  };
};
