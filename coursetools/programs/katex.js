// A JSON list of {tex, display} in; for each, {html} or {error} out.
// The markup says how wide the formula is, so that the style sheet alone can fit it to a phone.
const katex = require("katex");

const SIZES = [0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.2, 1.44, 1.728, 2.074, 2.488]; // KaTeX's size1 to size11
const WIDE = 11; // em; a longer piece of inline maths may not fit on a phone's line
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const has = (node, name) => node.classes?.includes(name);
const letter = (c) => (/[.,:;()\sfijlt]/.test(c) ? 0.32 : /[A-Zmw%]/.test(c) ? 0.75 : 0.51);

// In em. KaTeX knows the width of one symbol, but not of a run of them, nor of a box.
function width(node) {
  const length = (name) => parseFloat(node.style?.[name]) || 0;
  const size = (prefix) => SIZES[node.classes.find((name) => name.startsWith(prefix)).slice(prefix.length) - 1];
  const parts = (node.children ?? []).map(width);
  let inner = has(node, "vlist") || has(node, "vlist-t") ? Math.max(0, ...parts) : sum(parts);
  if (node.text?.replace("\u200b", "")) inner = (node.text.length > 1 ? sum([...node.text].map(letter)) : node.width || 0.8) + node.italic;
  if (has(node, "nulldelimiter")) inner = 0.12;
  if (has(node, "accent-body")) inner = 0;
  const outer = Math.max(inner, length("width"), length("minWidth")) + sum(["marginLeft", "marginRight", "paddingLeft"].map(length));
  return has(node, "katex-sizing") ? (outer * size("size")) / size("reset-size") : outer;
}

// KaTeX lets a line break after any sign. Prefer a \quad, and then a sign that is outside brackets.
function statements(pieces) {
  const Span = pieces[0].constructor;
  const all = [[]];
  let depth = 0;
  for (const piece of pieces) {
    const before = all.at(-1).at(-1);
    if (depth > 0 && before && width(before) + width(piece) < WIDE) before.children.push(...piece.children);
    else all.at(-1).push(piece);
    depth += sum(piece.children.map((node) => has(node, "mopen") - has(node, "mclose") || 0));
    if (depth === 0 && piece.children.some((node) => has(node, "allowbreak"))) all.push([]);
  }
  return all.filter((group) => group.length).map((group) => new Span(["statement"], group));
}

function markup(tex, display) {
  const macros = display ? { "\\quad": "\\hskip1em\\allowbreak", "\\qquad": "\\hskip2em\\allowbreak" } : {};
  const tree = katex.__renderToDomTree(tex, { displayMode: display, strict: "error", macros });
  const line = (display ? tree.children[0] : tree).children.at(-1);
  if (!display) {
    for (const piece of line.children) if (width(piece) > WIDE) piece.classes.push("wide-maths");
  } else if (line.children.length && line.children.every((piece) => has(piece, "katex-base"))) {
    line.children = statements(line.children);
    tree.style["--width"] = Math.max(1, ...line.children.flatMap((group) => group.children.map(width))).toFixed(1);
  }
  return tree.toMarkup();
}

function result({ tex, display }) {
  try {
    return { html: markup(tex, display) };
  } catch (error) {
    return { error: error.rawMessage ?? error.message };
  }
}

module.exports = { markup };
if (require.main === module) process.stdout.write(JSON.stringify(JSON.parse(require("fs").readFileSync(0, "utf8")).map(result)));
