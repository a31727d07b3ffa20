// Loads each explorer's frames, and explorer-figure.js to draw them, when the reader comes near.
(() => {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const here = document.currentScript.src;
  const drawing = () => window.startExplorer ?? new Promise((onload, onerror) =>
    document.head.append(make("script", { src: new URL("explorer-figure.js", here), onload, onerror })));

  // A deck carries its frames inside it, compressed.
  const unpacked = (reply) => (reply.url.startsWith("data:") ? new Response(reply.body.pipeThrough(new DecompressionStream("gzip"))) : reply).json();

  // Until the frames come, the still figure stays.
  function loader(explorer, number) {
    const said = make("span"), again = make("button", { type: "button", textContent: "Try again" });
    const failure = make("p", { className: "explorer-failure" });
    said.setAttribute("role", "alert");
    failure.append(said, again);
    let busy = false;
    async function load() {
      if (busy) return;
      busy = true;
      said.textContent = "Loading the controls…";
      const frames = fetch(explorer.dataset.frames, { signal: AbortSignal.timeout?.(45_000) }).then(unpacked);
      const [data] = await Promise.all([frames, drawing()]).catch(() => []);
      if (data?.panels) {
        const hadFocus = document.activeElement === again;
        failure.remove();
        startExplorer(explorer, data, number);
        if (hadFocus) explorer.querySelector(".control :is([type=range], :checked)")?.focus();
      } else {
        if (!failure.isConnected) explorer.querySelector("figure").before(failure);
        explorer.querySelector(".explorer-note")?.remove();
        said.textContent = "The controls did not load. Check your connection.";
        addEventListener("online", load);
        busy = false;
      }
    }
    again.addEventListener("click", load);
    return load;
  }

  document.querySelectorAll(".explorer[data-frames]").forEach((explorer, number) => {
    const near = new IntersectionObserver((changes) => {
      if (!changes.some((change) => change.isIntersecting)) return;
      near.disconnect();
      loader(explorer, number)();
    }, { rootMargin: "800px" });
    near.observe(explorer);
  });
})();
