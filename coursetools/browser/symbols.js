// A displayed equation, or the button under it, opens a box that says what its symbols mean.
(() => {
  const meanings = document.querySelector(".symbol-meanings").children;
  const make = (name, properties) => Object.assign(document.createElement(name), properties);
  const box = make("dialog", { className: "symbol-box" });
  box.setAttribute("aria-labelledby", "symbol_box_title");

  function open(button) {
    const top = make("header");
    const title = make("strong", { id: "symbol_box_title", textContent: "What the symbols mean", tabIndex: -1, autofocus: true });
    top.append(title, make("button", { type: "button", textContent: "Close", onclick: () => box.close() }));
    const list = make("dl");
    for (const number of button.dataset.meanings.split(" ")) {
      const [symbol, words] = meanings[number].cloneNode(true).children;
      list.appendChild(make("dt")).append(...symbol.childNodes);
      list.appendChild(make("dd")).append(...words.childNodes);
    }
    const inside = make("div");
    inside.append(top, button.previousElementSibling.cloneNode(true), list);
    box.replaceChildren(inside);
    document.querySelector("main").append(box);
    button.focus({ preventScroll: true }); // closing the box gives the focus back to it
    box.showModal();
    box.scrollTop = 0;
  }

  document.addEventListener("click", ({ target }) => {
    if (target === box) return box.close(); // outside it
    const equation = getSelection().isCollapsed && !target.closest("a, label, summary") && target.closest(".katex-display");
    const button = equation ? equation.nextElementSibling : target;
    if (button?.matches("button.symbols")) open(button);
  });
})();
