// Added to pages by `preview` only: reload after a build, and show the faults of a failed one.
(() => {
  const panel = document.createElement("pre");
  panel.setAttribute("role", "alert");
  panel.style.cssText =
    "position:fixed;inset:auto 0 0;z-index:9999;margin:0;padding:1rem;max-height:40vh;" +
    "overflow:auto;white-space:pre-wrap;background:#7a1f12;color:#fff";
  // While a saved page is being made, the answer waits for it.
  const ask = async () => {
    const status = await fetch("/__preview").then((reply) => reply.json(), () => null);
    if (status && status.builds !== BUILDS_SO_FAR) return location.reload();
    setTimeout(ask, 500);
    if (!status) return; // the preview has stopped
    if (panel.textContent !== status.faults) panel.textContent = status.faults;
    status.faults ? document.body.append(panel) : panel.remove();
  };
  ask();
})();
