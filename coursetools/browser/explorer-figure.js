// Draws every explorer. The frames were computed by figures_src/explorers at build time; this looks
// one up and scales it to the screen. Nothing is animated.
(() => {
  const [INK, GUIDE] = ["#1C2430", "#66707D"];
  const POINT = 1.2; // pixels
  const LINE = 15; // the height of a line of text
  const NARROWEST = 130; // of a panel
  const SHORTEST = 44; // of a vertical axis

  function make(tag, attributes = {}, ...children) {
    const isSvg = tag.startsWith("svg:");
    const element = isSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4)) : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }

  const ruler = document.createElement("canvas").getContext("2d");
  let typeface;
  function widthOf(words, weight = 400) {
    ruler.font = `${weight} 13px ${typeface}`;
    return Math.max(...words.split("\n").map((line) => ruler.measureText(line).width));
  }
  const wrap = (words, width, weight) => words.split(" ").reduce((done, word) =>
    done + (widthOf(`${done.split("\n").at(-1)} ${word.split("\n")[0]}`, weight) > width ? "\n" : " ") + word);
  const lineCount = (words) => (words ? words.split("\n").length : 0);
  // The nearest place to x at which the words stay inside their panel.
  function inside(words, x, anchor, width, weight) {
    const size = widthOf(words, weight), before = size * { start: 0, middle: 0.5, end: 1 }[anchor];
    return Math.max(before, Math.min(x, width - size + before));
  }

  // `align` is where the block of lines hangs: 0 below y, 0.5 centred on it, 1 above it.
  function text(words, x, y, anchor, align, attributes = {}) {
    const lines = words.split("\n");
    const top = y - align * LINE * lines.length + LINE * 0.78;
    const spans = lines.map((line, i) => make("svg:tspan", { x, y: top + i * LINE }, line));
    return make("svg:text", { "text-anchor": anchor, fill: INK, ...attributes }, ...spans);
  }

  // One number in a list stands for the same value all along the others.
  const rows = (...lists) => lists.some((list) => !list.length) ? [] :
    Array.from({ length: Math.max(...lists.map((list) => list.length)) }, (_, i) => lists.map((list) => list[i] ?? list[0]));
  const stroke = (d, colour, width, dashed) =>
    make("svg:path", { d, fill: "none", stroke: colour, "stroke-width": width * POINT, "stroke-dasharray": dashed ? `${width * 4} ${width * 2.2}` : "none" });
  const trace = (m, X, Y) => rows(m.x, m.y).map(([x, y]) => `${X(x)},${Y(y)}`).join("L");

  const DRAW = {
    bars: (m, X, Y) => make("svg:path", {
      d: rows(m.x, m.y, m.width).map(([x, y, w]) => `M${X(x - w / 2)},${Y(0)}V${Y(y)}H${X(x + w / 2)}V${Y(0)}Z`).join(""),
      fill: m.colour, stroke: m.outlined ? INK : "none", "stroke-width": 1.8,
    }),
    curve: (m, X, Y) => stroke(m.x.length ? `M${trace(m, X, Y)}` : "", m.colour, 2.2, m.dashed),
    area: (m, X, Y) => make("svg:path", { d: m.x.length ? `M${X(m.x[0])},${Y(0)}L${trace(m, X, Y)}V${Y(0)}Z` : "", fill: m.colour }),
    segments: (m, X, Y) => stroke(
      rows(m.x, m.y, m.x_end, m.y_end).map(([x, y, u, v]) => `M${X(x)},${Y(y)}L${X(u)},${Y(v)}`).join(""),
      m.colour, m.thickness[0], m.dashed,
    ),
    dots: (m, X, Y) => make("svg:g", { fill: m.hollow ? "white" : m.colour, stroke: m.colour, "stroke-width": POINT },
      ...rows(m.x, m.y).map(([x, y]) => make("svg:circle", { cx: X(x), cy: Y(y), r: (m.size[0] * POINT) / 2 }))),
    label(m, X, Y, left, width, bottom) {
      const [dx, dy, anchor, align] = { above: [0, -6, "middle", 1], below: [0, 7, "middle", 0], left: [-8, -2, "end", 1], right: [8, -2, "start", 1] }[m.side];
      const words = wrap(m.text, width - left), tall = LINE * lineCount(words);
      const y = Math.max(align * tall, Math.min(Y(m.y[0]) + dy, bottom - 2 - (1 - align) * tall));
      return text(words, left + inside(words, X(m.x[0]) + dx - left, anchor, width - left), y, anchor, align, { class: "label" });
    },
  };
  const UNCLIPPED = ["dots", "label"];

  const areNames = ({ texts }) => texts.some((words) => /\p{L}/u.test(words));
  const closest = ({ ticks, range }) => Math.min(1, ...ticks.slice(1).map((tick, i) => Math.abs((tick - ticks[i]) / (range[1] - range[0]))));
  const leftMargin = ({ y }) => 10 + Math.max(0, ...y.texts.map((words) => widthOf(words))) + (LINE + 2) * lineCount(y.label);

  // The axes with their words broken into lines, and the room that they need above, below and between.
  function laidOut(axes, width, left) {
    const gap = closest(axes.x) * (width - left - 12) - 4;
    const x = { ...axes.x, label: wrap(axes.x.label, width), texts: axes.x.texts.map((words) => wrap(words, gap)) };
    const title = wrap(axes.title, width - 6, 600);
    const below = 8 + LINE * (Math.max(0, ...x.texts.map(lineCount)) + lineCount(x.label) * 1.2);
    const between = Math.max(SHORTEST, areNames(axes.y) ? Math.min(LINE / closest(axes.y), 2 * LINE * axes.y.ticks.length) : 0);
    return { ...axes, x, title, room: [10 + LINE * lineCount(title), below, between] };
  }

  // Crowded numbers are written at every second tick, or third. Names are all written.
  function written(axis, length, size) {
    const step = areNames(axis) ? 1 : Math.ceil(size / (closest(axis) * length));
    return axis.ticks.map((tick, i) => [tick, axis.texts[i]]).filter((_, i) => i % step === 0);
  }

  // One that has too little height is drawn larger, and shrunk as a whole.
  function panel(axes, shapes, size, left, [top, below, between]) {
    const height = Math.max(size.height, top + below + between), width = (size.width * height) / size.height;
    const [right, bottom] = [width - 12, height - below];
    const scale = ([low, high], from, to) => (value) => Math.round((from + ((value - low) / (high - low)) * (to - from)) * 10) / 10;
    const [X, Y] = [scale(axes.x.range, left, right), scale(axes.y.range, bottom, top)];
    const box = { x: left, y: top, width: right - left, height: bottom - top + 1 };
    const clipped = (child) => make("svg:svg", { ...box, viewBox: Object.values(box).join(" ") }, child);
    const centred = (words, x, y, align) => text(words, inside(words, x, "middle", width), y, "middle", align);
    const ticks = axes.x.ticks.map((t) => `M${X(t)},${bottom}v4`).join("") + axes.y.ticks.map((t) => `M${left},${Y(t)}h-4`).join("");
    return make("svg:svg", { ...size, viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
      stroke(`M${right},${bottom}H${left}${axes.y.ticks.length ? `V${top}` : ""}${ticks}`, GUIDE, 0.8),
      ...written(axes.x, box.width, 4 + widthOf(axes.x.texts.join("\n"))).map(([t, words]) => centred(words, X(t), bottom + 5, 0)),
      ...written(axes.y, box.height, LINE - 2).map(([t, words]) => text(words, left - 6, Y(t), "end", 0.5)),
      text(axes.title, inside(axes.title, left, "start", width, 600), 2, "start", 0, { "font-weight": 600 }),
      centred(axes.x.label, (left + right) / 2, height - 2, 1),
      text(axes.y.label, -inside(axes.y.label, (top + bottom) / 2, "middle", height), 1, "middle", 0, { transform: "rotate(-90)" }),
      ...shapes.map((m) => (UNCLIPPED.includes(m.kind) ? DRAW[m.kind](m, X, Y, left, width, bottom) : clipped(DRAW[m.kind](m, X, Y)))),
    );
  }

  // The longest things that a readout can say. They lie hidden under it, so that it keeps one size.
  const longest = (texts) => [...new Set(texts)].sort((a, b) => b.length - a.length).slice(0, 12);
  const fullest = (sentences) => sentences
    .map(({ cells }) => longest(cells.map((words) => (words ?? "").replace(/\d/g, "0"))))
    .reduce((starts, ends) => longest(starts.flatMap((start) => ends.map((end) => `${start} ${end}`))), [""]);

  // Each control has an element, an index into its values, and a way to show that index.
  function control(data, id, moved) {
    const state = { ...data, index: data.start };
    const move = (event) => { state.index = Number(event.target.value); moved(); };
    if (typeof data.values[0] === "string") {
      const radios = data.texts.map((_, i) => make("input", { type: "radio", name: id, value: i }));
      const labels = radios.map((radio, i) => make("label", {}, radio, data.texts[i]));
      state.element = make("div", { class: "control", role: "radiogroup", "aria-label": data.label }, make("span", {}, data.label), make("div", { class: "words" }, ...labels));
      state.show = () => (radios[state.index].checked = true);
    } else {
      const slider = make("input", { type: "range", id, min: 0, max: data.values.length - 1 });
      const value = make("b", { "aria-hidden": true, "data-all": data.texts.join("\n") }); // as wide as the widest
      state.element = make("div", { class: "control" }, make("label", { for: id }, data.label), value, slider);
      state.show = (most) => {
        Object.assign(slider, { max: most, value: state.index });
        slider.setAttribute("aria-valuetext", (value.textContent = data.texts[state.index]));
      };
    }
    state.element.dataset.name = data.name;
    state.element.addEventListener("input", move);
    return state;
  }

  function start(explorer, data, number) {
    const image = explorer.querySelector("figure img");
    const plot = make("div", { class: "plot", role: "img", "aria-label": `A plot that follows the controls. At the start: ${image.alt}` });
    const readout = make("output", { class: "readout", "aria-live": "polite", "aria-atomic": true });
    const controls = data.controls.map((c) => control(c, `explorer-${number}-${c.name}`, draw));
    const named = Object.fromEntries(controls.map((c) => [c.name, c]));
    const cell = ({ by, cells }) => cells[by.reduce((at, name) => at * named[name].values.length + named[name].index, 0)];
    const frames = data.panels.map(([first]) => [...new Set(first.cells.filter(Boolean).map(([axes]) => axes))]);
    let size, panels;

    // Each panel gets the widest margins that any of its frames needs, so that the axes hold still.
    function fit() {
      const width = plot.clientWidth - 1; // which is rounded, perhaps up
      if (width <= 0) return;
      const style = getComputedStyle(plot);
      typeface = style.fontFamily;
      const columns = Math.max(1, Math.min(data.columns, Math.floor(width / NARROWEST)));
      const rowCount = Math.ceil(frames.length / columns);
      const natural = (Math.min(Math.max(width / 5, 78), 100) * data.height * data.columns * rowCount) / frames.length;
      const height = Number(style.getPropertyValue("--height")) || onScreen(natural); // a slide sets it
      size = { width: Math.floor(width / columns), height: Math.floor(height / rowCount) };
      plot.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
      const lefts = frames.map((all) => Math.max(...all.map((axes) => leftMargin(data.shapes[axes]))));
      panels = frames.map((all, i) => {
        const left = Math.max(...lefts.filter((_, other) => other % columns === i % columns));
        const axes = new Map(all.map((one) => [one, laidOut(data.shapes[one], size.width, left)]));
        return { axes, left, room: [...axes.values()].map((one) => one.room).reduce((most, next) => most.map((m, k) => Math.max(m, next[k]))) };
      });
      draw();
    }

    // The plot gives up height to the controls and the readout. If that is not enough, they scroll
    // under it. Unlike innerHeight, clientHeight holds still as a phone's address bar comes and goes.
    function onScreen(natural) {
      const page = document.documentElement;
      const screen = page.clientHeight - (parseFloat(getComputedStyle(page).scrollPaddingTop) || 0);
      const rest = live.offsetHeight - form.offsetTop;
      const beside = form.offsetLeft > 0;
      const height = Math.min(natural, beside ? screen : Math.max(screen - rest, 0.56 * screen));
      live.classList.toggle("pinned", rest + (beside ? 0 : height) > screen + 1);
      live.style.setProperty("--covered", `${beside ? 0 : height + 2 * LINE}px`);
      return height;
    }

    function draw() {
      for (const c of controls) {
        const ceiling = c.atMost && named[c.atMost].values[named[c.atMost].index];
        const most = c.atMost ? c.values.findLastIndex((value) => value <= ceiling) : c.values.length - 1;
        c.index = Math.min(c.index, most);
        c.show(most);
      }
      plot.replaceChildren(...(panels ?? []).map(({ axes, left, room }, i) => {
        const [first, ...others] = data.panels[i].flatMap(cell);
        return panel(axes.get(first), others.map((shape) => data.shapes[shape]), size, left, room);
      }));
      readout.textContent = data.readout.map(cell).join(" ");
    }

    const reset = make("button", { type: "button" }, "Reset");
    reset.addEventListener("click", () => { for (const c of controls) c.index = c.start; draw(); });
    const form = make("div", { class: "controls" }, ...controls.map((c) => c.element));
    const spare = fullest(data.readout).map((words) => make("span", { class: "readout", "data-words": words }));
    const live = make("div", { class: "live-figure" }, plot, form, make("div", { class: "result" }, readout, ...spare, reset));
    image.closest("figure").prepend(live);
    explorer.classList.add("live");
    // What was written about the still figure may not hold once it moves.
    for (const lead of explorer.querySelectorAll(".figure-text > p:first-child > strong:first-child")) {
      if (!/\bat the start\b/i.test(lead.closest(".figure-text").textContent)) lead.textContent = lead.textContent.replace(/\.$/, " at the start.");
    }
    draw();
    fit();
    const refit = () => requestAnimationFrame(fit);
    const watcher = new ResizeObserver(refit);
    for (const part of [form, readout, plot]) watcher.observe(part);
    addEventListener("resize", refit);
    document.fonts.addEventListener("loadingdone", refit);
  }

  window.startExplorer = start;
})();
