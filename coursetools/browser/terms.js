// CSS shows a term's definition on hover and focus. This adds a first tap that shows it instead
// of following the link, and Escape to put it away.
(() => {
  const terms = [...document.querySelectorAll(".term")];
  let touched = false;
  addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));
  addEventListener("keydown", (event) => {
    touched = false;
    if (event.key === "Escape") for (const term of terms) term.classList.add("dismissed");
  });
  document.addEventListener("click", (event) => {
    const tapped = event.target.closest(".term");
    if (tapped && touched && !tapped.classList.contains("open")) event.preventDefault();
    for (const term of terms) term.classList.toggle("open", touched && term === tapped);
  });
  for (const term of terms) {
    for (const type of ["pointerenter", "focusin"]) {
      term.addEventListener(type, () => term.classList.remove("dismissed"));
    }
  }
})();
