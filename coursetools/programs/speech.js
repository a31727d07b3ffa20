// A JSON list of TeX in; how to say each, for the PDFs' alt text, out.
// Alt text has no pauses, so words must mark where each group ends.
const katex = require("katex");
const speech = require("speech-rule-engine");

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

speech.setupEngine({ domain: "clearspeak", style: STYLE, locale: "en" }).then(() => speech.engineReady()).then(() => {
  process.stdout.write(JSON.stringify(JSON.parse(require("fs").readFileSync(0, "utf8")).map(say)));
});
