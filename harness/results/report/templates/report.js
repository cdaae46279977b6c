"use strict";
const PAGE = 50;
const root = document.documentElement;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
root.classList.add("live");

document.getElementById("theme").addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.style.colorScheme = (root.style.colorScheme || system) === "dark" ? "light" : "dark";
});

// The task list.

const tasks = all(".tasks > details");
const search = document.querySelector(".filters input");
const filters = Object.fromEntries(all(".filters select").map((select) => [select.name, select]));
const more = document.getElementById("more");
const texts = new Map();
let limit = PAGE;

function textOf(task) {
  if (!texts.has(task)) texts.set(task, task.textContent.toLowerCase());
  return texts.get(task);
}

function matches(task, words) {
  const fits = ([name, { value }]) =>
    !value || task.dataset[name] === value || (name === "verdict" && task.dataset.status === value);
  return Object.entries(filters).every(fits) && words.every((word) => textOf(task).includes(word));
}

function list(most = PAGE) {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  let found = 0;
  limit = most;
  for (const task of tasks) task.hidden = !matches(task, words) || ++found > limit;
  more.hidden = found <= limit;
  const shown = found > limit ? `; the first ${limit} are shown` : "";
  document.getElementById("count").textContent = `${found} of ${tasks.length} tasks match${shown}.`;
}

function choose(chosen) {
  search.value = "";
  for (const [name, select] of Object.entries(filters)) select.value = select.dataset.fixed ? "" : (chosen[name] ?? "");
  list();
}

function openLinked() {
  const task = tasks.find(({ id }) => `#${id}` === location.hash);
  if (!task) return;
  choose({ run: task.dataset.run });
  if (task.hidden) list(Infinity);
  task.open = true;
  task.scrollIntoView();
}

for (const [name, select] of Object.entries(filters)) {
  const values = new Set(tasks.map((task) => task.dataset[name]));
  if (values.size < 2) {
    select.parentElement.hidden = true;
    select.dataset.fixed = "yes";
  }
  const failed = tasks.some((task) => task.dataset.status === "failed") ? ["failed"] : [];
  const ordered = name === "verdict" ? [...failed, ...[...values].sort()] : values;
  for (const value of ordered) select.add(new Option(value, value));
}
document.querySelector(".filters").addEventListener("input", () => list());
more.addEventListener("click", () => list(limit * 2));
for (const task of tasks) {
  task.addEventListener("toggle", () => task.open && history.replaceState(null, "", `#${task.id}`));
}
addEventListener("hashchange", openLinked);
choose({ run: tasks[0]?.dataset.run });
openLinked();

// The timeline.

const timelines = all(".timeline");
document.getElementById("which-timeline")?.addEventListener("input", ({ target }) => {
  timelines.forEach((timeline, place) => (timeline.hidden = place !== target.selectedIndex));
});

for (const timeline of timelines) {
  const stops = all(".stop", timeline);
  const slider = timeline.querySelector("input");
  const future = timeline.querySelector(".future");
  const move = (place) => {
    slider.value = place;
    const now = stops[slider.value];
    for (const stop of stops) stop.hidden = stop !== now;
    future.firstElementChild.style.left = `${now.dataset.at}%`;
    slider.setAttribute("aria-valuetext", now.querySelector("h3").textContent);
  };
  slider.addEventListener("input", () => move(slider.value));
  timeline.querySelector(".lanes").addEventListener("click", ({ clientX }) => {
    const { left, width } = future.getBoundingClientRect();
    const gaps = stops.map((stop) => Math.abs(stop.dataset.at - (100 * (clientX - left)) / width));
    move(gaps.lastIndexOf(Math.min(...gaps)));
  });
  for (const button of all("[data-step]", timeline)) {
    button.addEventListener("click", () => move(Number(slider.value) + Number(button.dataset.step)));
  }
  for (const button of all("[data-list]", timeline)) {
    button.addEventListener("click", () => {
      const { session } = stops[slider.value].dataset;
      choose({ run: filters.run.value, scenario: timeline.dataset.scenario, session });
      document.getElementById("tasks").scrollIntoView();
      document.querySelector(".tasks > :not([hidden]) > summary")?.focus({ preventScroll: true });
    });
  }
  move(slider.value);
}
