// JSON lists of {tex, display} in; for each list, {pieces, templates, texts} out. See outputs/practice_data.py.
// Formulas that differ only in their numbers share one template, so the markup is stored once.
const { markup } = require("./katex.js");

const NUMBER = /((?<=>)[\d.]+(?=<)|(?<=--width:)[\d.]+)/;

function packed(formulas) {
  const groups = new Map();
  formulas.forEach(({ tex, display }, index) => {
    const parts = markup(tex, display).replace(/<annotation .*<\/annotation>/s, "").split(NUMBER);
    const around = parts.filter((_, place) => place % 2 === 0);
    const name = around.join("\0");
    if (!groups.has(name)) groups.set(name, { around, rows: new Map() });
    groups.get(name).rows.set(index, parts.filter((_, place) => place % 2));
  });
  const [texts, pieces] = [[], new Map()];
  const piece = (html) => pieces.get(html) ?? pieces.set(html, pieces.size).get(html);
  const templates = [...groups.values()].map(({ around, rows }, number) => {
    const [template, holes] = [[piece(around[0])], new Map()];
    for (const index of rows.keys()) texts[index] = [number];
    around.slice(1).forEach((after, place) => {
      const column = [...rows.values()].map((row) => row[place]);
      if (column.every((value) => value === column[0])) return template.push(column[0], piece(after));
      if (!holes.has(column.join())) { // each number stands twice, to be seen and to be spoken
        holes.set(column.join(), holes.size);
        for (const [index, row] of rows) texts[index].push(row[place]);
      }
      template.push(holes.get(column.join()), piece(after));
    });
    return template;
  });
  return { pieces: [...pieces.keys()], templates, texts };
}

process.stdout.write(JSON.stringify(JSON.parse(require("fs").readFileSync(0, "utf8")).map(packed)));
