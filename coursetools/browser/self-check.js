// Self-checks that answer when asked. judge.js judges what is typed. Nothing is stored or sent.
// The practice pages use the same boxes, as `selfCheck`.
(() => {
  const make = (tag, properties = {}, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  // A form with a Check button, and the place for its feedback. `respond` gives the verdict and
  // what to show. Any change clears both, so feedback is always about the answer on screen.
  function checked(field, respond) {
    const form = make("form", {}, field, make("button", { textContent: "Check" }));
    const result = make("div", { className: "feedback", role: "status" });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const [verdict, ...content] = respond();
      result.dataset.verdict = verdict;
      result.replaceChildren(...content);
    });
    form.addEventListener("input", () => {
      delete result.dataset.verdict;
      result.replaceChildren();
    });
    return [form, result];
  }

  // `respond` is given what was typed.
  function typedBox(words, respond) {
    const input = make("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false, size: 9, maxLength: 60 });
    return checked(make("label", {}, make("span", {}, ...words), input), () => respond(input.value));
  }

  // Each option is a list of nodes. `respond` is given the index of the one that was chosen.
  let groups = 0;
  const letter = (index) => `(${String.fromCharCode(97 + index)}) `;
  function choiceBox(ariaLabel, options, respond) {
    const name = `choice-${groups++}`;
    const radios = options.map(() => make("input", { type: "radio", name, autocomplete: "off" }));
    const labels = options.map((option, index) => make("label", {}, radios[index], make("span", {}, letter(index), ...option)));
    return checked(make("div", { className: "options", role: "radiogroup", ariaLabel }, ...labels), () => {
      const chosen = radios.findIndex((radio) => radio.checked);
      return chosen < 0 ? ["unread", "Choose an option first."] : respond(chosen);
    });
  }

  globalThis.selfCheck = { make, typedBox, choiceBox, letter };

  for (const answer of document.querySelectorAll(".self-check .answer")) {
    answer.replaceChildren(...typedBox((answer.querySelector("p") ?? answer).childNodes, (typed) => {
      const { verdict, message } = judgeAnswer(typed, { shown: answer.dataset.answer, ...JSON.parse(answer.dataset.key ?? "{}") });
      return [verdict, message];
    }));
    answer.parentElement.classList.add("live");
  }

  for (const list of document.querySelectorAll(".self-check .choices > ol")) {
    const check = list.closest(".self-check");
    const reasons = check.querySelectorAll(".reason-right, .reason-wrong");
    const options = [...list.children].map((option) => (option.querySelector(":scope > p") ?? option).childNodes);
    list.replaceWith(...choiceBox(check.querySelector(".self-check-title").textContent, options, (chosen) =>
      [reasons[chosen].matches(".reason-right") ? "right" : "wrong", ...reasons[chosen].cloneNode(true).childNodes]));
  }
})();
