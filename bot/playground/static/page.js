// Starts the page: sends its forms without leaving it, and opens and closes its dialogs.

import { clearNotices, follow, showNotice } from "./live.js";
import { clearSuggestions } from "./suggestions.js";

const sheet = document.querySelector("#sheet");
const picture = document.querySelector("#picture");

function tell(words) {
  showNotice(`<div class="notice" role="alert"><p></p><button data-dismisses aria-label="Dismiss">✕</button></div>`)
    .querySelector("p").textContent = words;
}

function refuse(form, words) {
  const own = form.querySelector(".refusal");
  if (own) own.textContent = words;
  else tell(words);
}

async function send(form, button) {
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = new FormData(form, button);
  clearNotices();
  follow();
  const response = await fetch(address, { method: "POST", body });
  const answer = await response.text();
  if (!response.ok) return refuse(form, answer);
  form.closest("dialog")?.close();
  if (form.closest("#starting-afresh")) location.assign("/");
  if (form.id === "composer") {
    form.reset();
    form.elements.line.focus();
    clearSuggestions();
  }
  if (answer.trim()) {
    sheet.innerHTML = answer;
    sheet.setAttribute("aria-label", sheet.querySelector("h2").firstChild.textContent);
    sheet.showModal();
    sheet.querySelector(".body :is(button, input, select, textarea)")?.focus();
  }
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form, submitter: button } = event;
  if (button?.ariaBusy) return;
  if (button) button.ariaBusy = "true";
  try {
    await send(form, button);
  } catch {
    refuse(form, "The playground does not answer. Is it still running?");
  } finally {
    if (button) button.ariaBusy = null;
  }
});

// Switches an open picture between the window's size and its own, around the point that was tapped.
function zoom(image, x, y) {
  const before = image.getBoundingClientRect();
  image.classList.toggle("whole");
  const after = image.getBoundingClientRect();
  const scale = after.width / before.width;
  picture.scrollBy(after.x + (x - before.x) * scale - x, after.y + (y - before.y) * scale - y);
}

document.addEventListener("click", ({ target, clientX, clientY }) => {
  const button = target.closest("button");
  if (target === picture) picture.close();
  else if (target.matches("#picture img")) zoom(target, clientX, clientY);
  else if (button?.matches("[data-closes]")) button.closest("dialog").close();
  else if (button?.matches("[data-dismisses]")) clearNotices();
  else if (button?.matches("[data-opens]")) document.getElementById(button.dataset.opens).showModal();
  else if (button?.matches("[data-enlarges]")) {
    const { src, alt } = button.querySelector("img");
    Object.assign(picture.querySelector("img"), { src, alt, className: "" });
    picture.showModal();
  }
});

if (location.hash === "#not-in-thread") tell("This person cannot see that private thread.");
