// Text as the words that search compares. A query, a name and a symbol all pass through here, so
// "p-hat", "p̂", "\hat{p}" and "pee hat" come out alike.
globalThis.searchWords = (() => {
  const GREEK = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma sigma tau upsilon phi chi psi omega".split(" ");
  // In each line, the first word stands for the rest.
  const SAME = new Map(`0 zero nought naught, 1 one single, 2 two ii, 3 three iii, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten,
    b bee, d dee, e ee, f eff, g gee jee, h aitch, j jay, k kay, m em, n en, p pee, q cue, r ar, s ess, t tee, x ex, z zed zee,
    mu mew, pi pie, rho roe, phi fie, chi ky kai, hat widehat, bar overline, square squared sq, root sqrt, log ln logarithm,
    mean average avg, difference diff, statistic stat,
    deviation dev, vs versus, hypothesis hypotheses, analysis analyses, maximum maxima, formula formulae equation`
    .split(",").flatMap((line) => line.trim().split(" ").map((word, _, [first]) => [word, first])));
  // What a question adds to the name of a thing.
  const FILLER = new Set(`a an the of for to in on at by with from and or as is are was be it its this that there i my me we you your
    what whats which who why how when where do does did can should would will need want use used using about
    define definition explain explanation meaning meant interpret interpretation understand example please tell called
    find get work out calculate calculating calculation compute computing formula symbol notation sub over minus times vs`.split(/\s+/));
  const SQUARED = new RegExp(`(?:2(?<=(?<![\\p{L}\\d])(?:\\p{L}|${GREEK.join("|")})2)|\\^2)(?![\\d.])`, "gu");

  // Each pattern starts with its rare sign and then looks behind it, which is far quicker on a long text.
  const spelled = (text) => text
    .replace(/ℓ/g, " ell ").replace(/²/g, "^2").replace(/√|square root(?! law)/gi, " root ")
    .replace(/\\(?:wide)?(hat|bar|overline|tilde)\s*\{?\s*\\?([a-z]+)\}?/gi, " $2 $1 ")
    .replace(/\\(mathrm|text|operatorname|left|right|frac)\b/g, " ")
    .normalize("NFKD").toLowerCase()
    .replace(/(?:\u0302|\^(?![\p{L}\d(*∗{-]))(?<=(?<!\p{L})\p{L}.)/gu, " hat ").replace(/[\u0304\u0305](?<=(?<!\p{L})\p{L}.)/gu, " bar ")
    .replace(/\p{M}|['’‘ʼ`]/gu, "")
    .replace(/[*∗](?<=\p{L}\^?.)(?![\p{L}\d(])/gu, " star ")
    .replace(SQUARED, " squared ")
    .replace(/[α-ω]/g, (letter) => ` ${GREEK[letter.charCodeAt(0) - "α".charCodeAt(0)]} `)
    .replace(/\b(?:(one|1)|two|2)[\s-]*(?:sided|tail(?:ed|s)?)\b/g, (_, one) => (one ? "onesided" : "twosided")) // no count of samples
    .replace(/\btype[\s-]*i\b/g, "type 1").replace(/\.(?=\d)(?<![\p{L}\d].)/gu, "0.").replace(/\+\/?-/g, "±");

  const known = new Map();
  // One form for a word's plural, its British spelling, and the ways to say it.
  function usual(word) {
    if (!known.has(word)) {
      const one = FILLER.has(word) || SAME.has(word) || word.length < 4 ? word
        : word.replace(/(?<=..)ies$/, "y").replace(/(?<=ss|x|ch|sh|bias)es$|(?<![sui]|bia)s$/, "");
      known.set(word, SAME.get(one) ?? one.replace(/(?<=...[^w])([iy])s(e|ed|ing|ation)$/, "$1z$2").replace(/(?<=...)our$/, "or"));
    }
    return known.get(word);
  }

  const all = (text) => (spelled(text).match(/\p{L}+|\d+(?:\.\d+)?|[±∝]/gu) ?? []).map(usual);
  // Without the filler, unless that is all there is: "OR" and "a" are symbols.
  const telling = (words) => (words.every((word) => FILLER.has(word)) ? words : words.filter((word) => !FILLER.has(word)));
  const stem = (word) => word.replace(/(?<=....)(iz(e|ed|ing|ation)|at(e|ed|ing|ion|or)|[ae]n(ce|cy|t)|ing|ion|ness|ity|e[dr]?|ly|al)$/, "").replace(/(.)\1$/, "$1");
  return { all, telling, usual, stem, isFiller: (word) => FILLER.has(word) };
})();
