// The names by which a record of the index may be asked for, each with how sure a sign it is.
globalThis.searchNames = (() => {
  const MATHS = /[\u2066\u2069]/g;
  const withoutBrackets = (text) => text.replace(/\s*\(.*\)$/, "");
  const listed = (text) => text.split(/[,;] (?![^(]*\))/);

  // "dof" and "df", for "degrees of freedom".
  const initials = ({ typed, words }) => [typed, words].filter((some) => some.length > 1).map((some) => some.map((word) => word[0]).join(""));

  // The short phrases that open "Other books": "Gaussian.", "Often p.", "Opportunity sample, or grab sample."
  const otherNames = (text) => text.split(/\.(?:\s|$)/)[0].split(/[,;] (?![^\u2066]*\u2069)| or /)
    .map((phrase) => phrase.replace(/^(or |also |often |usually |sometimes |called |written )+/i, ""))
    .filter((phrase) => phrase.split(" ").length <= 4 && !/^(not|in|for|it|with|as|when|some|many|most)\b/i.test(phrase));

  function ofEntry({ kind, id, section: name, short = name, also = [], symbol = "", say = "", elsewhere = "" }) {
    const symbols = listed(symbol);
    return [
      [1, [name, short]],
      [0.99, [...also, ...(name.match(/(?<=\().*(?=\)$)/) ?? [])]],
      [0.92, [id]],
      // Without a symbol, `say` is only a pronunciation.
      ...(kind === "term" && symbol ? [[0.95, [...symbols, ...listed(say), ...listed(say.replace(/\b(big|little) /g, ""))]], [0.93, symbols.map(withoutBrackets)]] : []),
      ...(kind === "formula" ? [[0.85, symbols.flatMap((one) => [one, ...one.split(/ [=≈] /).slice(1)]).filter((side) => searchWords.all(side).length > 1)]] : []),
      [0.85, otherNames(elsewhere)],
    ];
  }

  const ofPage = ({ title, section }) => (section ? [[0.7, [section]]] : [[0.9, [title, ...title.split(": ")]]]);

  function of(record) {
    const names = (record.kind ? ofEntry(record) : ofPage(record)).flatMap(([weight, texts]) => texts.map((text) => {
      const typed = searchWords.all(text), words = searchWords.telling(typed);
      return { weight, text: text.replace(MATHS, ""), typed, words, joined: [typed.join(""), words.join("")] };
    }));
    return names.filter((name) => name.words.length);
  }
  return { of, initials };
})();
