// A JSON list of TeX in; how to say each, for the PDFs' alt text, out.
// Alt text has no pauses, so words must mark where each group ends.
const crypto = require("crypto");
const fs = require("fs");

let katex, speech; // slow to load, and needed only for what has not been said before

const STYLE = "Fraction_GeneralEndFrac:Roots_RootEnd:AbsoluteValue_AbsEnd:Paren_Speak:VerticalLine_Given";
const GROUP = Array.from({ length: 8 }).reduce((inner) => `\\{(?:[^{}]|${inner})*\\}`, "\\{[^{}]*\\}");
const SUBSCRIPT = new RegExp(`(\\\\(?:sum|prod|int|lim|max|min)\\s*)?_\\s*(${GROUP})`, "g");
const ROW_END = new RegExp(`${GROUP}|(\\\\\\\\(?:\\[[^\\]]*\\])?)`, "g");

const isSimple = (tex) => /^\s*(\w|[\d.]+|\\[A-Za-z]+|\\(text|mathrm)\s*\{[^{}]*\})\s*(_\s*\w\s*)?$/.test(tex);
const take = (context, count) => context.consumeArgs(count).map((tokens) => (
  tokens.map(({ text }) => text.replace(/^\\[A-Za-z]+$/, "$& ")).reverse().join("")
));
const grouped = (tex) => (isSimple(tex) ? `{${tex}}` : `(${tex})`);
const accent = (mark) => (context) => `{${grouped(take(context, 1)[0].replaceAll("\\mathrm", "\\text"))}\\text{ ${mark} }}`;

// Left to itself the engine says "divides", "column matrix" and "script l", and loses a wide hat.
const macros = {
  "\\mid": "\\text{ given }",
  "\\binom": (context) => `(${take(context, 2).map(grouped).join("\\text{ choose }")})`,
  "\\tbinom": "\\binom",
  "\\dbinom": "\\binom",
  "\\bar": accent("bar"),
  "\\overline": "\\bar",
  "\\hat": accent("hat"),
  "\\widehat": "\\hat",
  "\\tilde": accent("tilde"),
  "\\widetilde": "\\tilde",
  "\\mathrm": "\\operatorname",
  "\\ell": "\\operatorname{ell}",
  "\\sim": "\\text{ is distributed as }",
  "\\propto": "\\text{ is proportional to }",
  "\\approx": "\\text{ is approximately }",
  "\\colon": ":",
};

const endSubscripts = (tex) => tex.replace(SUBSCRIPT, (whole, limits, group) => {
  const inner = group.slice(1, -1);
  return limits || isSimple(inner) ? whole : `_{${endSubscripts(inner)}\\text{ end sub }}`;
});

function speak(row) {
  const plain = row.replace(/(?<=\d)\{,\}(?=\d)/g, "").replaceAll("\\mathbf{1}", "\\operatorname{indicator}").replace(/(?<!\\(?:right)?)[.,]\s*$/, "");
  const html = katex.renderToString(endSubscripts(plain), { output: "mathml", macros: { ...macros } });
  return speech.toSpeech(html.replace(/^.*?(?=<math)|<annotation.*<\/annotation>|<\/span>$/gs, ""));
}

// Rows are said one by one, unless they are a matrix or cases, or a bracket holds them all.
function say(tex) {
  const rows = /\\begin\{(?!aligned|gathered|split)|\\left\b.*\\begin/s.test(tex)
    ? [tex]
    : tex.replace(/\\(begin|end)\{\w+\}|(?<!\\)&/g, "").replace(ROW_END, (whole, end) => (end ? "\0" : whole)).split("\0");
  const spoken = rows.filter((row) => row.trim()).map(speak);
  return spoken.join("; ").replace(/\bnormal (?=\w\b|Phi)|\bempty\b/g, "").replaceAll("percent sign", "percent")
    .replaceAll("negative", "minus").replaceAll("raised to the asterisk power", "star").replace(/\s+/g, " ").trim() || "space";
}

// A formula takes 10 ms to say, so the file that COURSE_SPOKEN names keeps a line for each. Several
// programs add to it at once. A line that is cut or damaged fails its checksum, and is said again.
const KEPT = process.env.COURSE_SPOKEN;
const hash = (text) => crypto.hash("sha256", text).slice(0, 24);

async function answer(formulas) {
  const lines = KEPT && fs.existsSync(KEPT) ? fs.readFileSync(KEPT, "utf8").split("\n") : [];
  const kept = new Map(lines.map((line) => [line.slice(0, 24), line]));
  const line = (tex, words) => hash(tex) + hash(tex + words) + words;
  const said = new Map();
  for (const tex of formulas) {
    const found = kept.get(hash(tex));
    if (found && found === line(tex, found.slice(48))) said.set(tex, found.slice(48));
  }
  const others = [...new Set(formulas)].filter((tex) => !said.has(tex));
  if (others.length) {
    [katex, speech] = [require("katex"), require("speech-rule-engine")];
    await speech.setupEngine({ domain: "clearspeak", style: STYLE, locale: "en" });
    await speech.engineReady();
    for (const tex of others) said.set(tex, say(tex));
    // As with the rest of the cache, nothing is kept where nothing can be written.
    if (KEPT) fs.appendFile(KEPT, others.map((tex) => `\n${line(tex, said.get(tex))}`).join(""), () => {});
  }
  process.stdout.write(JSON.stringify(formulas.map((tex) => said.get(tex))));
}

answer(JSON.parse(fs.readFileSync(0, "utf8")));
