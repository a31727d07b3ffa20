// Self-checks that answer when asked. judge.js judges what is typed. Nothing is stored or sent.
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

  for (const answer of document.querySelectorAll(".self-check .answer")) {
    const input = make("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false, size: 9, maxLength: 60 });
    const label = make("label", {}, make("span", {}, ...(answer.querySelector("p") ?? answer).childNodes), input);
    const respond = () => {
      const key = { shown: answer.dataset.answer, ...JSON.parse(answer.dataset.key ?? "{}") };
      const { verdict, message } = judgeAnswer(input.value, key);
      return [verdict, message];
    };
    answer.replaceChildren(...checked(label, respond));
    answer.parentElement.classList.add("live");
  }

  document.querySelectorAll(".self-check .choices > ol").forEach((list, question) => {
    const check = list.closest(".self-check");
    const reasons = check.querySelectorAll(".reason-right, .reason-wrong");
    const group = make("div", { className: "options", role: "radiogroup", ariaLabel: check.querySelector(".self-check-title").textContent });
    const radios = [...list.children].map((option, index) => {
      const radio = make("input", { type: "radio", name: `choice-${question}`, autocomplete: "off" });
      const letter = `(${String.fromCharCode(97 + index)}) `;
      group.append(make("label", {}, radio, make("span", {}, letter, ...(option.querySelector(":scope > p") ?? option).childNodes)));
      return radio;
    });
    const respond = () => {
      const reason = reasons[radios.findIndex((radio) => radio.checked)];
      if (!reason) return ["unread", "Choose an option first."];
      return [reason.matches(".reason-right") ? "right" : "wrong", ...reason.cloneNode(true).childNodes];
    };
    list.replaceWith(...checked(group, respond));
  });
})();
