// Ties the address, the controls and the three kinds of list together.

import { setUpClock } from "./clock.js";
import { facts } from "./facts.js";
import { byId, make, option } from "./parts.js";
import { records } from "./records.js";
import { Locked, elsewhere, fetchData, keepKey, pushAddress, readAddress, state, writeAddress } from "./state.js";
import { story } from "./story.js";

const VIEWS = { story, facts, records };
const SWITCHES = ["oldest_first", "marked", "everything"];

let outline, showMoment, places, draw, following, typing, gesture;
let wanted = 0;
let loading = false;

async function open() {
  outline = await fetchData("outline");
  document.title = `${outline.name} · worldreplay`;
  byId("name").textContent = outline.name;
  byId("about").textContent = `${outline.description} Seen as ${outline.user}.`;
  byId("app").replaceChildren(option("", "All apps"), ...outline.apps.map(({ name }) => option(name, name)));
  const apps = outline.apps.filter((app) => app.has_records).map(({ name }) => [name, { view: "records", app: name }]);
  places = [["Story", { view: "story" }], ["Facts", { view: "facts" }], ...apps].map(([name, place]) => [make("a", {}, name), place]);
  byId("places").replaceChildren(...places.map(([anchor]) => anchor));
  showMoment = setUpClock(outline, (at, drag) => change({ at }, drag));
}

/** Each change is a step for Back, but all those of one gesture, such as a drag or a typed search, are one step. */
function change(values, partOf) {
  for (const [name, value] of Object.entries(values)) value ? (state[name] = value) : delete state[name];
  if (!partOf || partOf !== gesture) pushAddress();
  gesture = partOf;
  load();
}

/** One request at a time, and only the latest wish is drawn, so that dragging the slider builds no queue. */
async function load() {
  wanted += 1;
  if (loading) return;
  loading = true;
  byId("reading").ariaBusy = "true";
  for (let served; served !== wanted; ) {
    served = wanted;
    try {
      if (!outline) await open();
      const page = await fetchData(state.view, { at: outline.opening, ...state });
      if (served === wanted) show(page);
    } catch (error) {
      complain(error);
    }
  }
  loading = false;
  byId("reading").ariaBusy = "false";
}

function complain(error) {
  const locked = error instanceof Locked;
  if (locked) outline = undefined;
  byId("fault").replaceChildren(error.message, " ", !locked ? make("a", { href: "#" }, "Start again") : "");
  byId("fault").hidden = !error.message;
  byId("unlock").hidden = !locked;
  byId("world").hidden ||= locked;
}

function show(page) {
  const view = VIEWS[state.view];
  state.at = page.moment.at;
  writeAddress();
  byId("fault").hidden = byId("unlock").hidden = true;
  byId("world").hidden = false;
  showMoment(page.moment);
  showControls();
  byId("heading").textContent = view.heading();
  byId("summary").replaceChildren(make("span", {}, view.summary(page)));
  const hidden = view.hidden(page, outline).filter(Boolean);
  byId("hidden").hidden = !hidden.length;
  byId("hidden").textContent = `${state.everything ? "Shown here, but hidden from the user" : "Hidden"}: ${hidden.join("; ")}.`;

  const hadFocus = document.activeElement !== document.body;
  draw = view.drawer(page, outline);
  following = { kind: page.kind };
  byId("list").replaceChildren();
  if (!append(page).length) byId("list").append(make("li", "card soft", state.search ? "Nothing matches." : "There is nothing to show at this time."));
  if (hadFocus && document.activeElement === document.body) byId("heading").focus({ preventScroll: true });
}

function showControls() {
  for (const [anchor, place] of places) {
    anchor.href = elsewhere(place);
    anchor.ariaCurrent = String(place.view === state.view && (!place.app || place.app === state.app));
    if (anchor.ariaCurrent === "true") byId("places").scrollLeft = anchor.offsetLeft - byId("places").clientWidth / 3;
  }
  for (const control of document.querySelectorAll("[data-views]")) control.hidden = !control.dataset.views.includes(state.view);
  for (const name of SWITCHES) byId(name).checked = Boolean(state[name]);
  byId("app").value = state.app ?? "";
  if (!typing) byId("search").value = state.search ?? "";
}

function append(page) {
  const items = draw(page);
  byId("list").append(...items);
  following.after = page.next;
  byId("more").hidden = !page.next;
  return items;
}

byId("more").onclick = async () => {
  const asked = { ...state, ...following };
  const served = wanted;
  const page = await fetchData(state.view, asked).catch(complain);
  if (!page || loading || served !== wanted || asked.after !== following.after) return;
  const [first] = append(page);
  first.tabIndex = -1;
  first.focus({ preventScroll: true });
};

byId("search").oninput = ({ target }) => {
  clearTimeout(typing);
  typing = setTimeout(() => {
    typing = undefined;
    change({ search: target.value, record: null, fact: null }, target);
  }, 150);
};
for (const name of SWITCHES) byId(name).onchange = ({ target }) => change({ [name]: target.checked && "true" });
byId("app").onchange = ({ target }) => change({ app: target.value });
byId("parent").onchange = ({ target }) => change({ parent: target.value, kind: following.kind });

byId("unlock").onsubmit = (event) => {
  event.preventDefault();
  keepKey(byId("key").value.split("key=").at(-1));
  load();
};

byId("theme").onclick = () => {
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
};

addEventListener("keydown", (event) => {
  const control = byId({ "[": "previous", "]": "next", "/": "search" }[event.key]);
  if (!control || event.metaKey || (event.ctrlKey && !event.altKey) || event.target.matches("#search, #key, #when")) return;
  event.preventDefault();
  control.matches("button") ? control.click() : control.focus();
});

addEventListener("hashchange", ({ newURL }) => {
  gesture = undefined;
  byId("when").blur(); // It is not redrawn while it has the focus.
  // A reply that has just come in may have written over `location`. A new key means a new server, and so a new world.
  if (readAddress(newURL)) outline = undefined;
  load();
  scrollTo({ top: Math.min(scrollY, byId("about").offsetTop + byId("about").offsetHeight) });
});

readAddress(location.href);
load();
