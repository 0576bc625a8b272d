// Keeps the page current with the HTML that the server sends, and keeps to the newest message.

import { setClock, showTimes } from "./times.js";

const FOLLOW_MS = 15_000; // after an action, what arrives in this time is brought into view
const NOTICE_MS = 6_000;
const notices = document.querySelector("#notices");
const toNewest = document.querySelector("#to-newest");
const toStart = document.querySelector("#to-start");
const column = document.querySelector("main .column");
const sources = new WeakMap(); // each element's HTML as it was sent
let followUntil = 0, noticeTimer, socket;

export function follow() {
  followUntil = Date.now() + FOLLOW_MS;
}

export function clearNotices() {
  notices.replaceChildren();
}

export function showNotice(html) {
  notices.innerHTML = html;
  clearTimeout(noticeTimer);
  // A tab in the background keeps its notification until it is looked at.
  if (!document.hidden) noticeTimer = setTimeout(clearNotices, NOTICE_MS);
  return notices;
}

// Replaces only the children that have changed, so that pictures, focus and scrolling stay as they are.
function patch(region, html) {
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  const wanted = [...fresh.children];
  const old = new Map([...region.children].map((child) => [child.id, child]));
  const focused = document.activeElement.closest("article, a");
  const ids = new Set(wanted.map((child) => child.id));
  for (const [id, child] of old) if (!ids.has(id)) child.remove();
  let before = null;
  for (const child of wanted) {
    const present = old.get(child.id);
    if (present && sources.get(present) === child.outerHTML) {
      before = present;
      continue;
    }
    sources.set(child, child.outerHTML);
    // Whoever has just started a game is taken to its thread.
    if (child.matches(".joined") && !present?.matches(".joined") && Date.now() < followUntil) location.assign(child.getAttribute("href"));
    present?.remove();
    if (before) before.after(child);
    else region.prepend(child);
    before = child;
  }
  if (focused && !focused.isConnected) {
    const again = document.getElementById(focused.id);
    if (again?.matches("article")) focusOn(again);
    else again?.focus();
  }
  if (before?.matches("article") && !old.has(before.id)) arrived(before);
}

// Lets the keyboard go on from the message's question, which stands between its last picture and the answers.
function focusOn(message) {
  const question = [...message?.querySelectorAll(".picture ~ .text:not(:has(~ .picture))") ?? []][0] ?? message;
  question?.setAttribute("tabindex", "-1");
  question?.focus({ preventScroll: true });
}

function arrived(message) {
  const scroller = message.closest(".column");
  if (Date.now() < followUntil) {
    scroller.scrollTop = 0;
    // The keyboard goes on from the new message, unless it is busy elsewhere.
    const busy = document.activeElement !== document.body && !scroller.contains(document.activeElement);
    if (!busy && scroller === column) focusOn(message);
  } else if (scroller === column) toNewest.textContent = "New messages ↓";
}

function newest() {
  return column.querySelector("article:last-child");
}

function showWhereToScroll() {
  const atBottom = column.scrollTop > -10;
  toNewest.hidden = atBottom;
  if (atBottom) toNewest.textContent = "To the end ↓";
  toStart.hidden = !(atBottom && newest()?.getBoundingClientRect().top < column.getBoundingClientRect().top - 30);
}

function tellWhatIsInView() {
  const inView = ["messages", "hand"].filter((id) => !document.hidden && document.getElementById(id)?.offsetParent);
  if (socket.readyState === WebSocket.OPEN) socket.send(inView.join(" "));
}

function connect() {
  socket = new WebSocket(`ws://${location.host}${location.pathname}/live${location.search}`);
  socket.onopen = () => {
    document.body.className = "connected";
    tellWhatIsInView();
  };
  socket.onmessage = ({ data }) => {
    const update = JSON.parse(data);
    if (update.reload) return location.reload();
    for (const [id, html] of Object.entries(update.regions)) {
      const region = document.getElementById(id);
      if (region) patch(region, html);
    }
    if (update.notification) showNotice(update.notification);
    setClock(update.now);
    showWhereToScroll();
  };
  socket.onclose = () => {
    document.body.className = "disconnected";
    setTimeout(connect, 1000);
  };
}

for (const child of document.querySelectorAll(":is(#messages, #hand, #heading, #places, #people) > *")) sources.set(child, child.outerHTML);
showTimes();
if (!location.hash) focusOn(newest());
connect();

addEventListener("resize", tellWhatIsInView);
document.addEventListener("visibilitychange", () => {
  tellWhatIsInView();
  showNotice(notices.innerHTML);
});
toNewest.addEventListener("click", () => (column.scrollTop = 0));
toStart.addEventListener("click", () => newest().scrollIntoView({ behavior: "smooth" }));
column.addEventListener("scroll", showWhereToScroll);
// Whoever scrolls away is reading, and is left in peace.
for (const name of ["wheel", "touchmove"]) column.addEventListener(name, () => (followUntil = 0), { passive: true });
