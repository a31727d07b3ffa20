// The one ranking, for the site's search and for the filters. A record that the query names comes
// before one that only mentions it. It gives a function from a query to its results, whose `add` takes more records.
globalThis.searchRanking = async (records) => {
  const { all, telling, usual, isFiller } = searchWords;
  const { addAll, info, weightOf, flat, items, withWord, withJoined, withInitials, longForms } = searchIndex();
  const MOST_WORDS = 12, MOST_READINGS = 40;
  const EXACT = 1.1, BY_INITIALS = 0.8;
  const SURE = 1.07; // more than any page or section can score
  const total = (words) => words.reduce((sum, word) => sum + weightOf(word), 0);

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
  function readings(words) {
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
  function fit(item, { asked, places, whole, joined }) {
    const likeness = (typed, words) => words.reduce((best, word) => Math.max(best, typed.like.get(word) ?? 0), 0);
    const scores = item.names.map((name) => {
      if (name.joined[0] === joined[1]) return name.weight * (EXACT + 0.02); // filler and all
      if (name.joined.some((key) => joined.includes(key))) return name.weight * EXACT;
      const used = total(name.words.filter((word) => asked.some((typed) => typed.like.has(word))));
      if (!used) return 0;
      const explained = asked.reduce((sum, typed, i) => sum + typed.weight * Math.max(likeness(typed, name.words), places[i].besides[item.id]), 0);
      const order = asked.map((typed) => name.words.findIndex((word) => typed.like.has(word))).filter((place) => place >= 0);
      const inOrder = order.every((place, i) => !i || place >= order[i - 1]) ? 1 : 0.93; // a mean difference is no difference of means
      const least = name.weight === 1 || !item.record.kind ? 0.45 : 0.3; // part of a record's own name says more than part of another
      return item.renown * inOrder * name.weight * (explained / whole) ** 1.5 * (least + ((1 - least) * used) / total(name.words));
    });
    return Math.max(0, ...scores);
  }

  // Visits each item that a reading names, with a quick limit on its fit, and whether it has every word.
  function eachNamed({ asked, places, whole, joined }, visit) {
    const exact = new Set(joined.flatMap((key) => [...(withJoined.get(key) ?? [])]));
    for (const item of items) {
      let isNamed = false, hasAll = true, explained = 0;
      for (let i = 0; i < asked.length; i++) {
        const named = places[i].named[item.id], besides = places[i].besides[item.id];
        isNamed ||= named > 0;
        hasAll &&= besides > 0;
        explained += asked[i].weight * Math.max(named, besides);
      }
      if (exact.has(item)) visit(item, Infinity, hasAll);
      else if (isNamed) visit(item, item.renown * (explained / whole) * Math.sqrt(explained / whole) + 1e-9, hasAll);
    }
  }

  function rank(query) {
    const typed = all(query.replace(/^\s*what(?:['’]?s)? (?:does|do|did)?(.+?) (?:stands? for|(?<=\bdo(?:es)? .+ )means?)(?: in stat\w*)?\W*$|\bin stat(?:istic)?s\W*$/i, "$1"))
      .map((word) => word.slice(0, 30));
    // An item is a result if it has all the words, or if its score is near the best.
    const [scores, isNamed, hasAll] = Array.from({ length: 3 }, () => new Float64Array(items.length));
    let enough = 0.2;
    function note({ id }, score, byName) {
      if (score > scores[id]) [scores[id], isNamed[id], enough] = [score, byName, Math.max(enough, 0.7 * score)];
    }

    const words = telling(typed).slice(0, MOST_WORDS);
    const wantsFormula = typed.some((word) => /^(formula|calculat|comput)/.test(word));
    const sides = words.filter((word) => !/^(differen|differ$|between$|same$|compared?$)/.test(word));
    const wantsPair = typed.includes("vs") || (typed.some((word) => ["and", "or"].includes(word)) && words.length > 1) || typed.includes("same");
    const favours = new Map([["term", 1.02], ["formula", wantsFormula ? 1.2 : 1], ["pair", wantsPair ? 1.15 : 0.75]]);
    const favour = items.map(({ record }) => (record.retired ? 0.6 : favours.get(record.kind) ?? 1));
    if (words.length === 1 && !isFiller(words[0]) && !withWord.has(words[0])) {
      for (const item of withInitials.get(words[0]) ?? []) note(item, favour[item.id] * BY_INITIALS, true), (hasAll[item.id] = true);
    }

    const places = words.map((word) => info(word).places()), phrase = flat(query).trim().replace(/\s+/g, " ");
    const strengths = items.map(({ id, record }) => (places.every(({ mentioned }) => mentioned[id])
      ? places.reduce((sum, { mentioned }) => sum + mentioned[id], 0) * (record.kind ? 1.5 : 1) : 0));
    const strongest = strengths.reduce((a, b) => Math.max(a, b), 1e-9), isPhrase = /\P{L}/u.test(phrase);
    for (const item of items) {
      const isQuoted = isPhrase && item.flat.includes(phrase);
      if (!strengths[item.id] && !isQuoted) continue;
      const isDescribed = item.record.kind === "term" && words.length > 1 && places.every(({ isAbout }) => isAbout[item.id]);
      note(item, 0.1 + (0.2 * strengths[item.id]) / strongest + 0.15 * isQuoted + (isDescribed ? 0.2 : 0), false);
      hasAll[item.id] = true;
    }

    const ways = [[words], ...(wantsPair && sides.length ? [[sides, "pair"]] : [])].flatMap(([these, only]) => readings(these).map(({ asked, weight }) => ({
      asked, weight, only,
      places: asked.map((one) => one.places()),
      whole: asked.reduce((sum, one) => sum + one.weight, 0),
      joined: [asked.map(({ word }) => word).join(""), weight === 1 && typed.join("")],
    })));
    const each = (way, visit) => eachNamed(way, (item, ...rest) => (!way.only || item.record.kind === way.only) && visit(item, ...rest));
    for (const way of ways) if (way.weight > 0.95) each(way, ({ id }, _, has) => (hasAll[id] ||= has));
    const letters = words.length === 1 ? query.split(/[\s?]+/).filter((one) => one.length < 3) : [];
    for (const way of ways) {
      each(way, (item, most) => {
        const sameCase = letters.length && item.names.some((name) => letters.includes(name.text)); // N is not n
        const score = (fitted) => favour[item.id] * (fitted * way.weight + 0.06 * sameCase);
        if (score(most) >= Math.max(scores[item.id], hasAll[item.id] ? 0 : enough)) note(item, score(fit(item, way)), true);
      });
    }

    // Of two that fit alike, the earlier is the more general.
    return items.filter(({ id }) => hasAll[id] || scores[id] >= enough).sort((a, b) => scores[b.id] - scores[a.id] || a.id - b.id)
      .map(({ id, record }) => ({ record, isNamed: Boolean(isNamed[id]), isSure: scores[id] > SURE }));
  }

  await addAll(records);
  return Object.assign(rank, { add: addAll });
};
