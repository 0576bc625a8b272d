// Words each <time> in the reader's time zone, by the playground's clock. The letters are Discord's styles.

const TIME = { timeStyle: "short" };
const STYLES = {
  t: TIME,
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", ...TIME },
  F: { dateStyle: "full", ...TIME },
  clock: { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" },
};
const UNITS = [["year", 31_536_000], ["month", 2_592_000], ["day", 86_400], ["hour", 3600], ["minute", 60], ["second", 1]];
const language = document.documentElement.lang;
const relative = new Intl.RelativeTimeFormat(language);
let ahead = document.documentElement.dataset.now - Date.now() / 1000;

function words(at, style, now) {
  if (style === "R") {
    const [unit, length] = UNITS.find(([, length]) => Math.abs(at - now) >= length * 0.97) ?? UNITS.at(-1);
    return relative.format(Math.round((at - now) / length), unit);
  }
  const date = new Date(at * 1000);
  if (style === "sent") style = date.toDateString() === new Date(now * 1000).toDateString() ? "t" : "clock";
  return date.toLocaleString(language, STYLES[style] ?? STYLES.f);
}

export function showTimes() {
  const now = Date.now() / 1000 + ahead;
  for (const time of document.querySelectorAll("time")) {
    const text = words(Number(time.dataset.at ?? now), time.dataset.style, now);
    if (time.textContent !== text) time.textContent = text;
  }
}

export function setClock(now) {
  ahead = now - Date.now() / 1000;
  showTimes();
}

setInterval(showTimes, 5000);
