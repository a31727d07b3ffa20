// One variant of a problem, to answer. coursetools/outputs/practice_data.py describes its file.
(() => {
  function html(data, index, kind = "words") {
    const { pieces, templates, texts } = data[kind];
    const [template, ...values] = texts[index];
    const filled = (value) => (typeof value === "number" ? html(data, value, "maths") : value);
    return templates[template].map((part, place) => (place % 2 === 0 ? pieces[part] : typeof part === "string" ? part : filled(values[part]))).join("");
  }

  const figures = (data, { stem, hint, solution, parts }) => [stem, hint, solution, ...parts.map((part) => part.question)]
    .flatMap((index) => data.words.texts[index].filter((value) => String(value).endsWith(".svg")));

  // `on.result` is told once how it went: right, hinted or missed. `on.end` is told when nothing is
  // left to answer. `pictures` has each figure's loaded image.
  function sheet(data, variant, pictures, on) {
    const { make, typedBox, choiceBox, letter } = selfCheck;
    const nodes = (index) => {
      const { content } = make("template", { innerHTML: html(data, index) });
      for (const image of content.querySelectorAll("img")) image.setAttribute("src", pictures.get(image.getAttribute("src")));
      return [...content.childNodes];
    };
    const open = new Set(variant.parts);
    let [result, hinted, ended] = [null, false, false];
    const settle = (how) => result ?? on.result((result = how));
    function end() {
      if (!ended) on.end(result);
      ended = true;
    }
    function judged(part, verdict) {
      if (!open.has(part)) return; // it was right, and the student is reading the other reasons
      if (verdict === "wrong") settle("missed");
      if (verdict === "right") open.delete(part);
      if (open.size) return;
      settle(hinted ? "hinted" : "right");
      end();
    }

    const typed = (part) => make("div", { className: "answer" }, ...typedBox([...nodes(part.label), " ", make("small", {}, ...nodes(part.precision))], (text) => {
      const { verdict, message, mistake } = judgeAnswer(text, part.key);
      judged(part, verdict);
      return mistake === undefined ? [verdict, message] : [verdict, message, " ", ...nodes(part.reasons[mistake])];
    }));
    const choice = (part, name) => make("div", { className: "choices" }, ...choiceBox(name, part.options.map(nodes), (chosen) => {
      const verdict = chosen === part.right ? "right" : "wrong";
      judged(part, verdict);
      return [verdict, make("strong", {}, verdict === "right" ? "Correct. " : "No. "), ...nodes(part.reasons[chosen])];
    }));
    const answer = (part) => make("p", {}, make("strong", {}, "Answer. "), ...(part.key
      ? [...nodes(part.label), `: ${part.key.shown}.`]
      : [letter(part.right), ...nodes(part.options[part.right])]));
    function folded(className, name, content, opened) {
      const details = make("details", { className }, make("summary", {}, name), ...content);
      details.addEventListener("toggle", () => details.open && opened());
      return details;
    }

    return [
      ...nodes(variant.stem),
      ...variant.parts.map((part, index) => make("div", { className: "practice-part" }, ...nodes(part.question),
        part.key ? typed(part) : choice(part, variant.parts.length > 1 ? `Options for part ${index + 1}` : "Options"))),
      folded("practice-hint", "Hint", nodes(variant.hint), () => (hinted = true)),
      folded("practice-solution", "Solution", [...nodes(variant.solution), ...variant.parts.map(answer)], () => { settle("missed"); end(); }),
    ];
  }

  globalThis.practiceProblem = { html, figures, sheet };
})();
