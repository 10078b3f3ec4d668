// Filters, a timeline and a list of contents, all made from the cards. The page reads without them.
"use strict";
const byId = (id) => document.getElementById(id);
const make = (name, properties) => Object.assign(document.createElement(name), properties);
const DAY = 864e5, MOST_BARS = 90;
const isDay = (text) => /^\d{4}-\d\d-\d\d$/.test(text || "") && !Number.isNaN(Date.parse(text));
const isoDay = (time) => new Date(time).toISOString().slice(0, 10);
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/\s+/g, " ").toLowerCase();

const cards = [...document.querySelectorAll(".item")].map((element, number) => {
  element.id = `item-${number + 1}`;
  const link = make("a", {href: `#${element.id}`, textContent: element.querySelector("h2").textContent});
  const entry = make("li", {dir: "auto"});
  entry.append(link);
  byId("contents").lastElementChild.append(entry);
  const frames = [...element.querySelectorAll(".frame")].map((frame) => ({
    types: frame.dataset.types.split("/"),
    day: frame.classList.contains("background") ? null : frame.dataset.day,
  }));
  return {element, entry, frames};
});
// Events stand at their own day. Only a page without any such event shows when its articles appeared.
const byEvent = cards.some((card) => card.frames.some((frame) => isDay(frame.day)));
const severalDays = new Set(cards.flatMap(timesOf)).size > 1;
let period = null;

function timesOf(card) {
  const type = byId("type").value;
  const frames = card.frames.filter((frame) => !type || frame.types.includes(type));
  return (byEvent ? frames.map((frame) => frame.day) : [card.element.dataset.day]).filter(isDay).map(Date.parse);
}

function passes(card) {
  const words = folded(byId("search").value).trim(), type = byId("type").value, lang = byId("lang").value;
  return (!lang || card.element.dataset.lang === lang)
    && (!type || card.frames.some((frame) => frame.types.includes(type)))
    && (!words || (card.text ??= folded(card.element.textContent)).includes(words));
}

function drawTimeline(times) {
  const [caption, bars, ends] = byId("timeline").children;
  byId("timeline").hidden = !times.length || !severalDays;
  if (!times.length) return;
  times.sort((a, b) => a - b);
  const span = Math.max(times.at(-1) - times[0] + DAY, 15 * DAY);
  const step = Math.ceil(span / DAY / MOST_BARS) * DAY;
  const first = times[0] - Math.floor((span - DAY - times.at(-1) + times[0]) / DAY / 2) * DAY;
  const counts = Array(Math.ceil(span / step)).fill(0);
  for (const time of times) counts[Math.floor((time - first) / step)]++;
  const highest = Math.max(...counts);
  bars.replaceChildren(...counts.map((count, number) => {
    const from = first + number * step, to = from + step - DAY;
    const title = `${isoDay(from)}${to > from ? ` to ${isoDay(to)}` : ""}: ${count}`;
    const bar = make("button", {title, ariaLabel: title, ariaPressed: period?.from === from, disabled: !count});
    bar.style.setProperty("--height", `${count && Math.max(6, 100 * count / highest)}%`);
    bar.onclick = () => show(period?.from === from ? null : {from, to});
    return bar;
  }));
  caption.textContent = `${byEvent ? "Events by their day" : "By day of publication"}. Choose a bar to filter.`;
  ends.firstChild.textContent = isoDay(first);
  ends.lastChild.textContent = isoDay(first + counts.length * step - DAY);
}

function show(chosen) {
  period = chosen;
  const passing = cards.filter(passes);
  const inPeriod = (card) => !period || timesOf(card).some((time) => period.from <= time && time <= period.to);
  const shown = new Set(passing.filter(inPeriod));
  for (const card of cards) card.element.hidden = card.entry.hidden = !shown.has(card);
  byId("shown").value = `${shown.size} of ${cards.length}`;
  drawTimeline(passing.flatMap(timesOf));
}

function offer(select, values) {
  const distinct = [...new Set(values)].filter(Boolean).sort();
  select.append(...distinct.map((value) => new Option(value)));
  select.hidden = distinct.length < 2;
}

// A tooltip needs a mouse, so a tap shows the same below.
function explain(event) {
  const lines = [];
  for (let mark = event.target.closest("mark"); mark; mark = mark.parentElement.closest("mark")) {
    if (mark.title) lines.push(mark.title);
  }
  byId("meaning").textContent = lines.join("\n");
  byId("meaning").hidden = !lines.length;
  const link = event.target.closest("a")?.getAttribute("href");
  const source = link && byId(link.slice(1))?.closest("details");
  for (let fold = source; fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

offer(byId("type"), cards.flatMap((card) => card.frames.flatMap((frame) => frame.types)));
offer(byId("lang"), cards.map((card) => card.element.dataset.lang));
for (const id of ["search", "type", "lang"]) byId(id).oninput = () => show(null);
for (const box of document.querySelectorAll("#controls [type=checkbox]")) {
  box.parentElement.hidden = !document.querySelector(`main mark.${box.value}`);
  box.onchange = () => document.body.classList.toggle(`no-${box.value}`, !box.checked);
}
document.addEventListener("click", explain);
const marksToToggle = Boolean(document.querySelector("#controls label:not([hidden])"));
byId("contents").hidden = cards.length < 2;
byId("contents").open = !marksToToggle;
byId("controls").hidden = cards.length < 2 && !marksToToggle;
if (!byId("controls").hidden) show(null);
