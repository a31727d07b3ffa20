// JSON lists of {tex, display} in; for each list, {templates, texts} out. See outputs/practice_data.py.
// Formulas that differ only in their numbers share one template, so the markup is stored once.
const { markup } = require("./katex.js");

const NUMBER = /((?<=>)[\d.]+(?=<)|(?<=--width:)[\d.]+)/;

function packed(formulas) {
  const groups = new Map();
  formulas.forEach(({ tex, display }, index) => {
    const pieces = markup(tex, display).replace(/<annotation .*<\/annotation>/s, "").split(NUMBER);
    const around = pieces.filter((_, place) => place % 2 === 0);
    const name = around.join("\0");
    if (!groups.has(name)) groups.set(name, { around, rows: new Map() });
    groups.get(name).rows.set(index, pieces.filter((_, place) => place % 2));
  });
  const texts = [];
  const templates = [...groups.values()].map(({ around, rows }, number) => {
    const [template, holes] = [[around[0]], new Map()];
    for (const index of rows.keys()) texts[index] = [number];
    around.slice(1).forEach((after, place) => {
      const column = [...rows.values()].map((row) => row[place]);
      if (column.every((value) => value === column[0])) return template.push(template.pop() + column[0] + after);
      if (!holes.has(column.join())) { // each number stands twice, to be seen and to be spoken
        holes.set(column.join(), holes.size);
        for (const [index, row] of rows) texts[index].push(row[place]);
      }
      template.push(holes.get(column.join()), after);
    });
    return template;
  });
  return { templates, texts };
}

process.stdout.write(JSON.stringify(JSON.parse(require("fs").readFileSync(0, "utf8")).map(packed)));
