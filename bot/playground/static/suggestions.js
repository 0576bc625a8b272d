// Suggests commands under the message box, and values under a command's options.

const line = document.querySelector("#composer input");
let asked = 0; // the number of the latest request: an earlier one's answer is dropped

export function clearSuggestions() {
  asked++;
  for (const list of document.querySelectorAll(".suggestions")) list.replaceChildren();
}

async function suggest(input) {
  const number = ++asked;
  const body = new URLSearchParams([...new FormData(input.form)].filter(([, value]) => typeof value === "string"));
  body.set("focused", input.name);
  const response = await fetch(input.form.dataset.suggest, { method: "POST", body });
  const html = response.ok ? await response.text() : "";
  if (number === asked) Object.assign(input.parentElement.querySelector(".suggestions"), { innerHTML: html, scrollTop: 0 });
}

function fill(input, value) {
  input.value = value;
  input.focus();
  suggest(input);
}

for (const name of ["input", "focusin"]) {
  document.addEventListener(name, ({ target }) => target.matches("[data-suggests]") && suggest(target));
}

document.addEventListener("click", ({ target }) => {
  const offer = target.closest("[data-fills]");
  if (offer) fill(offer.closest("fieldset, form").querySelector("input"), offer.dataset.fills);
  else if (target.id === "commands") fill(line, line.value === "/" ? "" : "/");
  else if (!target.closest("#composer, dialog")) clearSuggestions();
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (step && target.matches("[data-suggests], button.option")) {
    const stops = [...target.closest("fieldset, form").querySelectorAll("[data-suggests], button.option")];
    stops.at((stops.indexOf(target) + step) % stops.length).focus();
    event.preventDefault();
  } else if (key === "Escape" && target.closest("#composer")) {
    line.focus();
    clearSuggestions();
  } else if (key === "/" && !target.closest("input, select, dialog")) {
    fill(line, "/");
    event.preventDefault();
  }
});
