// Each fact's values, which of them holds, and whether the evidence can still be found.

import { badge, counted, dayAndMinute, icon, link, make, prose, searchWords, sourceLink, timeLink } from "./parts.js";
import { here, state } from "./state.js";

const STANDINGS = {
  holds: ["holds now", "good"],
  past: ["no longer holds"],
  future: ["not yet"],
  planted: ["planted", "bad"],
};
const STATES = {
  future: ["still to come"],
  said: ["said in a session"],
  unkept: ["in no record"],
  kept: ["still in the app", "good"],
  expired: ["past retention", "warn"],
  private: ["private", "warn"],
  gone: ["changed or deleted since", "warn"],
};

export const facts = {
  heading: () => "Facts",

  summary: (page) =>
    state.fact
      ? ["One fact. ", link(here({ fact: null }), "List them all")]
      : `${counted(page.shown, "fact")}, each with all its values and where their evidence stands at this time.`,

  hidden: () => [],

  drawer: () => (page) => page.items.map(fact),
};

const fact = ({ name, type, values }) => make("li", "card fact stack", make("h3", {}, name, " ", make("span", "soft", type)), values.map(claim));

function claim({ value, standing, since, until, evidence }) {
  const span = make("span", "soft small", "from ", timeLink(since), until && ` until ${dayAndMinute(until)}`);
  const title = make("span", {}, icon(standing === "planted" ? "plant" : "evidence"), make("b", {}, value || "no value"));
  const tally = Object.entries(STATES).map(([where, [words]]) => [evidence.filter((each) => each.state === where).length, words]);
  const where = tally.filter(([count]) => count).map((pair) => pair.join(" "));
  const counts = evidence.length && make("span", "soft small", `evidence: ${where.join(", ")}`);
  const summary = make("summary", {}, make("span", "head", title, badge(...STANDINGS[standing]), span, counts));
  const isFound = evidence.some(({ id, text, means }) => searchWords().some((word) => `${id} ${text} ${means ?? ""}`.toLowerCase().includes(word)));
  const open = isFound || (state.fact ? evidence.length <= 3 || standing === "holds" : evidence.length <= 3 && ["holds", "planted"].includes(standing));
  const sources = evidence.length ? evidence.map(source) : make("p", "turn soft", "It has no evidence.");
  return make("details", { className: standing, open }, summary, sources);
}

function source({ id, at, app, text, means, state: where, opens }) {
  const read = make("span", "aside", sourceLink(opens, opens.view === "records" ? `Open in ${app}` : "Open in the story"));
  const head = make("p", "head", timeLink(at), app && badge(app), badge(...STATES[where]), make("code", "soft", id), read);
  return make("div", "turn stack", head, prose(text), means && make("p", "soft small", `So: ${means}`));
}
