"use strict";
// The task list. Its filters and its open task are kept in the address, as `#ANCHOR?FILTER=VALUE&...`.

const PAGE = 50;
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#34;": '"', "&#39;": "'" };
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const { filters, lines } = JSON.parse(byId("task-data").textContent);
const tasks = all(".tasks > details");
const search = document.querySelector(".filters input");
const selects = filters.map(([name]) => {
  const select = Object.assign(document.createElement("select"), { name, autocomplete: "off" });
  const label = document.createElement("label");
  label.append(name[0].toUpperCase() + name.slice(1), select);
  byId("clear").before(label);
  return select;
});
const members = new Map(filters.map(([name, , places]) => [name, new Map(places)]));
const firstRun = { run: [...members.get("run").keys()][0] };
let anchor = "";
let chosen = new URLSearchParams(firstRun);
let limit = PAGE;

function remembered(find) {
  const found = new Map();
  return (key) => found.get(key) ?? found.set(key, find(key)).get(key);
}

const linesOf = remembered((task) => task.dataset.lines?.split(" ").map(Number) ?? []);
const ownText = remembered((task) => task.textContent.toLowerCase());
const lineText = remembered((line) => lines[line].replace(/<[^>]*>/g, "").replace(/&#?\w+;/g, (entity) => ENTITIES[entity]).toLowerCase());

/** The lines were escaped when the report was made. */
function fill(task) {
  if (task.children.length === 1) task.insertAdjacentHTML("beforeend", linesOf(task).map((line) => lines[line]).join("\n"));
}

/** For each task, the names of the filters that it fails. */
function failures() {
  const failed = tasks.map(() => []);
  for (const name of new Set(chosen.keys())) {
    if (!members.has(name)) continue;
    const passing = new Set(chosen.getAll(name).flatMap((value) => members.get(name).get(value) ?? []));
    failed.forEach((names, place) => passing.has(place) || names.push(name));
  }
  for (const word of (chosen.get("words") ?? "").toLowerCase().split(/\s+/).filter(Boolean)) {
    const isIn = remembered((line) => lineText(line).includes(word));
    tasks.forEach((task, place) => {
      if (failed[place].length < 2 && !ownText(task).includes(word) && !linesOf(task).some(isIn)) failed[place].push("words");
    });
  }
  return failed;
}

function list() {
  const failed = failures();
  const found = tasks.filter((_, place) => !failed[place].length);
  const shown = new Set(found.slice(0, Math.max(limit, found.indexOf(byId(anchor)) + 1)));
  for (const task of tasks) if (task.hidden === shown.has(task)) task.hidden = !task.hidden;
  byId("more").hidden = found.length === shown.size;
  limit = Math.max(limit, shown.size);
  const verdicts = ["passed", "failed", "not scored"].flatMap((verdict) => {
    const count = (members.get("verdict").get(verdict) ?? []).filter((place) => !failed[place].length).length;
    return count ? `${count} ${verdict}` : [];
  });
  const count = found.length === 1 ? "1 task matches" : `${found.length} tasks match`;
  const cut = byId("more").hidden ? "" : ` The first ${shown.size} are shown.`;
  byId("count").textContent = `${count}${found.length ? ": " : ""}${verdicts.join(", ")}.${cut}`;
  filters.forEach((filter, place) => offer(selects[place], filter, failed));
  if (search.value !== (chosen.get("words") ?? "")) search.value = chosen.get("words") ?? "";
  for (const link of all(".top nav a")) link.setAttribute("href", `${link.hash.split("?")[0]}?${chosen}`);
}

/** Each choice says how many tasks it would list, given the other filters. */
function offer(select, [name, isOffered, places], failed) {
  const values = chosen.getAll(name);
  select.parentElement.hidden = !isOffered && !(values.length && (places.length > 1 || places[0]?.[1].length < tasks.length));
  if (select.parentElement.hidden) return;
  const passes = (place) => failed[place].every((each) => each === name);
  const options = places.map(([value, held]) => new Option(`${value} (${held.filter(passes).length})`, value));
  const isListed = !values.length || (values.length === 1 && members.get(name).has(values[0]));
  select.replaceChildren(new Option("all", ""), ...options, ...(isListed ? [] : [new Option(values.join(", "), values[0])]));
  select.selectedIndex = isListed ? 1 + places.findIndex(([value]) => value === values[0]) : select.length - 1;
}

/** An entry of the history that has a state was made here, and the browser knows where it was scrolled to. */
function writeAddress(how, state = {}) {
  history[how](state, "", `#${anchor}?${chosen}`);
}

function readAddress() {
  const [name, query] = location.hash.slice(1).split("?");
  const place = tasks.indexOf(byId(name));
  const ownRun = [...members.get("run")].find(([, held]) => held.includes(place));
  anchor = name;
  chosen = new URLSearchParams(query ?? (ownRun ? { run: ownRun[0] } : firstRun));
  limit = PAGE;
  list();
  for (const task of all(".tasks > [open]")) task.open = task.id === anchor;
  if (place >= 0) {
    fill(tasks[place]);
    tasks[place].open = true;
  }
  if (history.state || !byId(anchor)) return;
  byId(anchor).scrollIntoView();
  byId(anchor).querySelector(":scope > :is(summary, h2)")?.focus({ preventScroll: true });
  history.replaceState({}, "");
}

function choose(name, value) {
  value ? chosen.set(name, value) : chosen.delete(name);
  anchor = "tasks";
  limit = PAGE;
  const isTyping = name === "words";
  writeAddress(isTyping && history.state?.isTyping ? "replaceState" : "pushState", { isTyping });
  list();
}

document.querySelector(".filters").addEventListener("input", ({ target }) => choose(target.name, target.value));
byId("more").addEventListener("click", () => {
  const last = all(".tasks > :not([hidden]) > summary").length;
  limit *= 2;
  list();
  all(".tasks > :not([hidden]) > summary")[last].focus({ preventScroll: true });
});
for (const task of tasks) {
  task.addEventListener("toggle", () => {
    if (task.open) fill(task);
    if (task.open === (anchor === task.id)) return;
    anchor = task.open ? task.id : (all(".tasks > [open]:not([hidden])").at(-1)?.id ?? "tasks");
    writeAddress("replaceState");
  });
}
// A link to the address that the page already has must still scroll there.
addEventListener("click", (event) => {
  if (event.target.closest("a")?.getAttribute("href") !== location.hash) return;
  event.preventDefault();
  history.replaceState(null, "");
  readAddress();
});
addEventListener("popstate", readAddress);
document.documentElement.classList.add("live");
readAddress();
