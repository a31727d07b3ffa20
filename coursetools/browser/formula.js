// A formula's page: its menu, and buttons that copy. Without those, one click on a text selects all of it.
(() => {
  const address = location.href.replace(/[?#].*/, "");
  for (const text of document.querySelectorAll("[data-completed]")) {
    text.textContent = text.dataset.completed.replace("ADDRESSOFTHISPAGE", () => address);
  }

  // All that this page would need of Bootstrap's script, which is a sixth of its weight.
  const toggles = window.bootstrap ? [] : [...document.querySelectorAll("[data-bs-toggle=collapse]")];
  for (const toggle of toggles) {
    toggle.addEventListener("click", () => {
      const parts = [...document.querySelectorAll(toggle.dataset.bsTarget)];
      const open = !parts[0].classList.contains("show");
      for (const part of parts) part.classList.toggle("show", open);
      for (const same of toggles.filter((other) => other.dataset.bsTarget === toggle.dataset.bsTarget)) {
        same.classList.toggle("collapsed", !open);
        if (same.hasAttribute("aria-expanded")) same.setAttribute("aria-expanded", open);
      }
    });
  }

  const said = document.querySelector(".formula-copy output");
  for (const button of document.querySelectorAll("[data-copy]")) {
    const text = document.getElementById(button.dataset.copy);
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(text.textContent);
        said.value = `Copied: ${button.textContent}.`;
      } catch { // the clipboard needs https and the reader's permission
        text.closest("details")?.setAttribute("open", "");
        getSelection().selectAllChildren(text);
        const copied = document.execCommand("copy");
        said.value = copied ? `Copied: ${button.textContent}.` : "Selected below: now copy it.";
        if (!copied) text.scrollIntoView({ block: "center" });
      }
    });
  }
})();
