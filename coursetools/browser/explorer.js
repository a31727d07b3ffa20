// Draws every explorer. The frames were computed by figures_src/explorers at build time; this looks
// one up and scales it to the screen. Nothing is animated.
(() => {
  const [INK, GUIDE] = ["#1C2430", "#66707D"];
  const POINT = 1.2; // pixels
  const LINE = 15; // the height of a line of text

  function make(tag, attributes = {}, ...children) {
    const isSvg = tag.startsWith("svg:");
    const element = isSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4)) : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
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
    label(m, X, Y) {
      const [dx, dy, anchor, align] = { above: [0, -6, "middle", 1], below: [0, 7, "middle", 0], left: [-8, -2, "end", 1], right: [8, -2, "start", 1] }[m.side];
      return text(m.text, X(m.x[0]) + dx, Y(m.y[0]) + dy, anchor, align, { class: "label" });
    },
  };
  const UNCLIPPED = ["dots", "label"];

  const lineCount = (words) => (words ? words.split("\n").length : 0);
  function margins({ x, y, title }) {
    const longest = Math.max(0, ...y.texts.flatMap((t) => t.split("\n")).map((t) => t.length));
    return [10 + 6.6 * longest + (LINE + 2) * lineCount(y.label), 10 + LINE * lineCount(title), 8 + LINE * (Math.max(0, ...x.texts.map(lineCount)) + lineCount(x.label) * 1.2)];
  }

  function panel([axes, ...shapes], width, height, [left, top, below]) {
    const [right, bottom] = [width - 12, height - below];
    const scale = ([low, high], from, to) => (value) => Math.round((from + ((value - low) / (high - low)) * (to - from)) * 10) / 10;
    const [X, Y] = [scale(axes.x.range, left, right), scale(axes.y.range, bottom, top)];
    const box = { x: left, y: top, width: right - left, height: bottom - top + 1 };
    const clipped = (child) => make("svg:svg", { ...box, viewBox: Object.values(box).join(" ") }, child);
    const ticks = axes.x.ticks.map((t) => `M${X(t)},${bottom}v4`).join("") + axes.y.ticks.map((t) => `M${left},${Y(t)}h-4`).join("");
    return make("svg:svg", { width, height, "aria-hidden": true },
      stroke(`M${right},${bottom}H${left}${axes.y.ticks.length ? `V${top}` : ""}${ticks}`, GUIDE, 0.8),
      ...axes.x.ticks.map((t, i) => text(axes.x.texts[i], X(t), bottom + 5, "middle", 0)),
      ...axes.y.ticks.map((t, i) => text(axes.y.texts[i], left - 6, Y(t), "end", 0.5)),
      text(axes.title, left, 2, "start", 0, { "font-weight": 600 }),
      text(axes.x.label, (left + right) / 2, height - 2, "middle", 1),
      text(axes.y.label, -(top + bottom) / 2, 1, "middle", 0, { transform: "rotate(-90)" }),
      ...shapes.map((m) => (UNCLIPPED.includes(m.kind) ? DRAW[m.kind](m, X, Y) : clipped(DRAW[m.kind](m, X, Y)))),
    );
  }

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
      const value = make("b", { "aria-hidden": true });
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
    // The widest margins that any frame needs, so that the axes hold still.
    const room = data.panels.map(([first]) => first.cells.filter(Boolean).map((shapes) => margins(data.shapes[shapes[0]]))
      .reduce((most, next) => most.map((m, i) => Math.max(m, next[i]))));
    if (data.columns === 1) for (const one of room) one[0] = Math.max(...room.map(([left]) => left));
    let width = 0;

    function draw() {
      for (const c of controls) {
        const ceiling = c.atMost && named[c.atMost].values[named[c.atMost].index];
        const most = c.atMost ? c.values.findLastIndex((value) => value <= ceiling) : c.values.length - 1;
        c.index = Math.min(c.index, most);
        c.show(most);
      }
      const fixed = Number(getComputedStyle(plot).getPropertyValue("--height")); // on a slide
      const height = ((fixed || Math.min(Math.max(width / 5, 78), 100) * data.height) * data.columns) / data.panels.length;
      plot.replaceChildren(...data.panels.map((layers, i) =>
        panel(layers.flatMap(cell).map((shape) => data.shapes[shape]), Math.floor(width / data.columns), height, room[i])));
      readout.textContent = data.readout.map(cell).join(" ");
    }

    const reset = make("button", { type: "button" }, "Reset");
    reset.addEventListener("click", () => { for (const c of controls) c.index = c.start; draw(); });
    const form = make("div", { class: "controls" }, ...controls.map((c) => c.element));
    image.closest("figure").prepend(make("div", { class: "live-figure" }, plot, form, make("div", { class: "result" }, readout, reset)));
    explorer.classList.add("live");
    const fit = () => { if (plot.clientWidth && plot.clientWidth !== width) { width = plot.clientWidth; draw(); } };
    fit();
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(plot);
  }

  // A deck carries its frames inside it, compressed.
  const unpacked = (reply) => (reply.url.startsWith("data:") ? new Response(reply.body.pipeThrough(new DecompressionStream("gzip"))) : reply).json();

  document.querySelectorAll(".explorer[data-frames]").forEach((explorer, number) => {
    const near = new IntersectionObserver(async (changes) => {
      if (!changes.some((change) => change.isIntersecting)) return;
      near.disconnect();
      const data = await fetch(explorer.dataset.frames).then(unpacked).catch(() => null);
      if (data) start(explorer, data, number); // otherwise the static figure stays
    }, { rootMargin: "800px" });
    near.observe(explorer);
  });
})();
