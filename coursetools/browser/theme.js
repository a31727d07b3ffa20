// The reader's choice of light or dark, applied before the first paint. With no choice, and with
// no JavaScript, the style sheet follows the system's setting.
(() => {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const current = () => root.dataset.theme ?? (system.matches ? "dark" : "light");
  try {
    if (localStorage.theme) root.dataset.theme = localStorage.theme;
  } catch {} // storage may be blocked; the choice then lasts for this page

  addEventListener("DOMContentLoaded", () => {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "theme-switch" });
    const name = () => (button.textContent = current() === "dark" ? "Light theme" : "Dark theme");
    button.addEventListener("click", () => {
      root.dataset.theme = current() === "dark" ? "light" : "dark";
      name();
      try { localStorage.theme = root.dataset.theme; } catch {}
    });
    system.addEventListener("change", name);
    name();
    document.querySelector("#quarto-sidebar")?.append(button);
  });
})();
