// Judge a typed answer. It uses nothing of a page, so Node can load it too.
//
// judgeAnswer(typed, key) gives { verdict, message }. The verdict is right, near, wrong or unread.
// coursetools/render/keys.py makes the key. Only `shown` is required:
//   shown   the answer as printed            value   the answer unrounded
//   whole   true for a count                 label   the box's words, which name its unit
//   drift   how far rounded steps may stray  rivals  the question's other numbers within that reach
// A problem's key has a `tolerance`. An answer is right just when it is that near to the value. With it:
//   places  how many are asked for           mistakes  the values that known mistakes give
// The result then has `mistake`, the index of the one that was made.
(() => {
  const same = (a, b) => Math.abs(a - b) <= 1e-11 * Math.abs(b);

  // Reading a number

  const DIGITS = String.raw`(?:\d+(?:[.,]\d+|[ ']\d{3}(?![\d/]))*(?:\.(?=e))?|[.,]\d+)`;
  const POWER = String.raw`10 ?(?:\^|\*\*) ?[({]?([-+]?\d+)[)}]?`;
  const FRACTION = new RegExp(String.raw`^(?:(\d+) (?=\d+ ?/))?(${DIGITS}) ?/ ?(${DIGITS})`);
  const DECIMAL = new RegExp(String.raw`^(?:${POWER}|(${DIGITS})(?: ?e([-+]?\d+)| ?(?:[x×*·⋅]|\\times) ?${POWER})?)`);

  function tidy(typed) {
    return typed
      .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, "^$&")
      .replace(/[¼-¾⅐-⅞]/g, " $&")
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[−‐-—]/g, "-")
      .replace(/[⁄÷]/g, "/")
      .replace(/’/g, "'")
      .replace(/\s+/g, " ")
      .trim();
  }

  // With a point for the decimal mark and no separators. The course prints 1,250 for 1250.
  function plain(digits) {
    if (/^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(digits)) return digits.replaceAll(",", "");
    if (/^[1-9]\d{0,2}((\.\d{3})+,\d+|(\.\d{3}){2,})$/.test(digits)) return digits.replaceAll(".", "").replace(",", ".");
    const grouped = /^([1-9]\d{0,2}([ ']\d{3})*|\d*)([.,](\d{3}( \d{3})+|\d*))?$/.test(digits);
    return grouped ? digits.replace(/[ ']/g, "").replace(",", ".") : "NaN";
  }

  // The number that starts some text, the fewest and most significant digits that it may claim
  // (1300 has two to four), and the rest of the text.
  function unsigned(text) {
    const fraction = text.match(FRACTION);
    if (fraction) {
      const [all, whole = 0, top, bottom] = fraction;
      return { value: Number(whole) + plain(top) / plain(bottom), fewest: Infinity, most: Infinity, rest: text.slice(all.length) };
    }
    const [all, alone, digits = "1", e, power] = text.match(DECIMAL) ?? [];
    if (!all) return { value: NaN };
    const spelled = plain(digits);
    const significant = spelled.replace(".", "").replace(/^0+/, "");
    return {
      value: Number(`${spelled}e${alone ?? e ?? power ?? 0}`),
      fewest: (spelled.includes(".") ? significant : significant.replace(/0+$/, "")).length,
      most: significant.length,
      rest: text.slice(all.length),
    };
  }

  function read(typed) {
    const text = tidy(typed)
      .replace(/^(.*[^<>!/=~] ?)?(~?=|[≈≃≅])/, "") // p = 0.03, but not p <= 0.03
      .replace(/^ ?(~|about|approx(imately|\.)?|roughly)? ?/, "")
      .replace(/ ?\.$/, "");
    const [all, sign, currency, later] = text.match(/^([-+]?) ?([$€£]?) ?(-?)/);
    const number = unsigned(text.slice(all.length));
    if (!Number.isFinite(number.value) || (sign && later) || !/^( ?[\p{L}%$€£/]|$)/u.test(number.rest)) return;
    return { ...number, value: sign + later === "-" ? -number.value : number.value, rest: `${number.rest} ${currency}`.trim() };
  }

  // Reading a unit

  const MEASURES = {
    second: "s sec", minute: "min", hour: "h hr", day: "d", week: "wk", month: "", year: "y yr",
    milligram: "mg", gram: "g gramme", kilogram: "kg kilo", millilitre: "ml milliliter", litre: "l liter",
    millimetre: "mm millimeter", centimetre: "cm centimeter", metre: "m meter", kilometre: "km kilometer",
    dollar: "$ usd", euro: "€", pound: "£", point: "pt", square: "sq squared ^2", cubic: "cubed ^3", fourth: "^4",
    thousand: "k", million: "", "%": "pp",
  };
  const NAMES = new Map(Object.entries(MEASURES).flatMap(([name, others]) => `${name} ${others}`.trim().split(" ").map((word) => [word, name])));
  const POWERS = ["square", "cubic", "fourth"];
  const SCALES = new Map([["thousand", 1e3], ["million", 1e6]]);
  const FILLERS = ["of", "the", "to", "in", "power"];

  // Each word in one spelling, with "/" before those that divide: "words a min" is word, /minute.
  function words(text) {
    const spelled = tidy(text)
      .replace(/\bper ?cent(age)?\b( (points?|pts?)\b)?|% ?(points?|pts?)\b/g, "%")
      .replace(/\bses?\b/g, "standard error")
      .replace(/\bwpm\b/g, "words per minute")
      .replace(/(\d),(?=\d{3})/g, "$1");
    let below = "";
    return (spelled.match(/\^?\d[\d.]*|\p{L}+|\S/gu) ?? []).flatMap((word) => {
      if (["/", "per", "each", "a", "an"].includes(word)) below = "/";
      else if (!FILLERS.includes(word)) {
        const single = word.length > 2 ? word.replace(/(sh|ch|x)es$/, "$1").replace(/s$/, "") : word;
        const name = NAMES.get(single) ?? single;
        return POWERS.includes(name) ? name : below + name;
      }
      return [];
    });
  }

  // What a label asks for: "The SD, in minutes", "The bias (square minutes)", "Plants in each group".
  function asked(key) {
    const label = (key.label ?? "").replace(/:\s*$/, "");
    const phrases = [/,\s*in ((?:[^,]|,\d)+)/, /\(([^()]+)\)$/, /\bin ((?:[^,]|,\d)+)$/].map((pattern) => label.match(pattern)?.[1]);
    const name = phrases.find((phrase, index) => phrase && (index === 0 || words(phrase).some((word) => NAMES.has(word)))) ?? "";
    const unit = words(name);
    const nouns = words(label.replace(/\b(an?)\b/gi, "")).filter((word) => !(name && NAMES.has(word)) && !POWERS.includes(word));
    const percent = unit.includes("%") || unit.join() === "point" || /(^|\D\s)per ?cent(age)?\b/i.test(label);
    const chance = /probab|chance|proportion|p-value|power|coverage/i.test(label);
    return { name, unit, nouns, percent, chance, scale: SCALES.get(unit.find((word) => SCALES.has(word))) ?? 1 };
  }

  // What to multiply the typed number by, given the words after it. None, if they are another unit.
  function factors(rest, box, key) {
    const typed = words(rest);
    const inPercent = key.shown.endsWith("%");
    if (!typed.length) return !inPercent ? [1] : box.percent ? [0.01] : [1, 0.01];
    if (typed.join() === "%") {
      if (box.percent || inPercent) return [inPercent ? 0.01 : 1];
      return !box.name && Math.abs(key.value) <= 1 && (!key.whole || !key.value || box.chance) ? [0.01] : [];
    }
    if (typed.join() === "point" && box.percent) return [inPercent ? 0.01 : 1];
    const scale = SCALES.get(typed[0]) ?? 1;
    const named = typed.slice(scale > 1 ? 1 : 0);
    const known = named.every((word) => box.unit.includes(word) || box.nouns.includes(word));
    const powers = POWERS.every((power) => !box.unit.includes(power) || (named.includes(power) && named.length > 1));
    const divides = named.some((word) => word.startsWith("/")); // "per hour" is not "per 1,000 hours"
    const base = !divides || box.nouns.every((word) => !/^\/\d/.test(word) || named.includes(word));
    return known && base && (powers || !named.length) && !inPercent ? [scale / box.scale] : [];
  }

  // Comparing

  // Whether this is the value rounded to the digits typed. A tie may go down, as Python's do,
  // unless that leaves a round number: 0.50 for 0.505 is more likely a guess.
  function rounds(number, value, fewest = 2) {
    for (let digits = Math.max(number.fewest, fewest); digits <= Math.min(number.most, 15); digits++) {
      const [up, down] = [1 + 1e-13, 1 - 1e-13].map((nudge) => (value * nudge).toExponential(digits - 1));
      if (same(number.value, Number(up)) || (same(number.value, Number(down)) && !down.includes("0e"))) return true;
    }
    return false;
  }

  function drifts(number, key) {
    if (!key.drift || number.fewest < 3) return false;
    const gap = Math.abs(number.value - key.value);
    const lastDigit = 10 ** (Math.floor(Math.log10(Math.abs(key.value))) + 1 - number.most);
    return gap <= key.drift + lastDigit / 2 && key.rivals.every((rival) => gap < Math.abs(number.value - rival));
  }

  const within = (number, value, reach) => Math.abs(number.value - value) <= reach + 1e-12 * (Math.abs(value) + reach);

  // What the last digit typed is worth. A fraction has none.
  const lastPlace = (number) => number.value && 10 ** (Number(number.value.toExponential(12).split("e")[1]) + 1 - number.most);

  function isTooRough(number, key) {
    const place = lastPlace(number);
    return place > 1.5 * 10 ** -key.places && within(number, key.value, place / 2 + key.tolerance);
  }

  // The nearest that fits. Rounded steps move a large value further than they move the key.
  function mistakeMade(number, key) {
    const gap = (value) => Math.abs(number.value - value);
    const fits = (value) => within(number, value, Math.max(key.tolerance, key.whole ? 0 : 0.005 * Math.abs(value))) || rounds(number, value);
    const [nearest] = key.mistakes.filter((value) => fits(value) && gap(value) < gap(key.value)).sort((a, b) => gap(a) - gap(b));
    return key.mistakes.indexOf(nearest);
  }

  function isRight(number, key) {
    if ("tolerance" in key) return within(number, key.value, key.tolerance);
    if (same(number.value, key.value) || same(number.value, key.printed)) return true;
    return !key.whole && (rounds(number, key.value) || rounds(number, key.printed) || drifts(number, key));
  }

  const times = (number, factor) => ({ ...number, value: number.value * factor });
  const NOT_YET = "Not yet. Try the hint.";
  const CLOSE = "Close, but not right. Check your method, and keep more digits as you work.";
  const WRONG_SIGN = ["wrong", "Not yet. Check the sign."];

  // Here "near" is kept for what may be the right value in another form, since it counts as no try.
  function problemAdvice(number, box, key) {
    if (isTooRough(number, key)) return ["near", `That is too rough to tell. Give ${key.places} decimal place${key.places > 1 ? "s" : ""}.`];
    const mistake = mistakeMade(number, key);
    if (mistake >= 0) return ["wrong", "Not yet.", mistake];
    if (key.whole && !Number.isInteger(number.value) && Math.abs(number.value - key.value) < 1) return ["near", "The answer is a whole number."];
    if (isRight(times(number, -1), key)) return WRONG_SIGN;
    return otherScale(number, box, key) ?? ["wrong", !key.whole && within(number, key.value, 0.02 * Math.abs(key.value)) ? CLOSE : NOT_YET];
  }

  function otherScale(number, box, key) {
    if (box.scale > 1 && isRight(times(number, 1 / box.scale), key)) return ["near", `Give your answer in ${box.name}.`];
    if (box.percent && isRight(times(number, 100), key)) return ["near", `Give your answer ${box.name ? `in ${box.name}` : "as a percentage"}.`];
    if (box.chance && !number.rest && number.value > 1 && isRight(times(number, 0.01), key)) return ["near", "Is that a percentage? If so, add the % sign."];
  }

  function advice(number, box, key) {
    const close = Math.abs(number.value - key.value) <= 0.02 * Math.abs(key.value);
    if (key.whole && close && !box.name && number.value >= key.value - 1 && number.value < key.value) {
      return ["near", "Close. The answer is a whole number: round a sample size up."];
    }
    if (key.whole && !Number.isInteger(number.value)) return ["wrong", "Not yet. The answer is a whole number. Try the hint."];
    if (!key.whole && number.most === 1 && rounds(number, key.value, 1)) return ["near", "That is too rough to tell. Give three significant digits."];
    if (isRight(times(number, -1), key)) return WRONG_SIGN;
    return otherScale(number, box, key) ?? (close && !key.whole ? ["near", CLOSE] : ["wrong", NOT_YET]);
  }

  function judge(typed, key) {
    const box = asked(key);
    const number = read(/margin/i.test(key.label ?? "") ? typed.replace(/±|\+\/-/, "") : typed);
    if (!number) return ["unread", "Type one number, such as 0.25, 1/4 or 2.5e-1."];
    const readings = factors(number.rest, box, key).map((factor) => times(number, factor));
    if (!readings.length) return ["unread", box.name ? `Give one number, in ${box.name}.` : "Type just the number, with nothing after it."];
    if (readings.some((reading) => isRight(reading, key))) return ["right", `Correct: ${key.shown}.`];
    if (/(^|[^\d.,])[1-9]\d{0,2},\d{3}(?![\d.,])/.test(typed) && judge(typed.replace(",", "."), key)[0] === "right") {
      return ["unread", "That comma could mark thousands. For a decimal, type a point."];
    }
    return ("tolerance" in key ? problemAdvice : advice)(readings.at(-1), box, key);
  }

  globalThis.judgeAnswer = (typed, key) => {
    const printed = read(key.shown).value / (key.shown.endsWith("%") ? 100 : 1);
    const [verdict, message, mistake] = judge(typed, { value: printed, rivals: [], mistakes: [], ...key, printed });
    return { verdict, message, mistake };
  };
})();
