// Added to pages by `preview` only: reload after a build, and show the faults of a failed one.
(() => {
  const panel = document.createElement("pre");
  panel.setAttribute("role", "alert");
  panel.style.cssText =
    "position:fixed;inset:auto 0 0;z-index:9999;margin:0;padding:1rem;max-height:40vh;" +
    "overflow:auto;white-space:pre-wrap;background:#7a1f12;color:#fff";
  setInterval(async () => {
    const status = await fetch("/__preview").then((reply) => reply.json(), () => null);
    if (!status) return; // the preview has stopped
    if (status.builds !== BUILDS_SO_FAR) location.reload();
    if (panel.textContent !== status.faults) panel.textContent = status.faults;
    status.faults ? document.body.append(panel) : panel.remove();
  }, 500);
})();
