// The events in the feed's own sentences, with the sessions, checkpoints and edges of retention among them.

import { badge, counted, day, dayAndMinute, factLink, hasAll, hiddenBadge, icon, make, marks, minute, prose, sourceLink, timeLink, toneOf } from "./parts.js";
import { elsewhere, state } from "./state.js";

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });

export const story = {
  heading: () => "Story",

  summary: (page) => `${counted(page.shown, "event")} so far, as the feed tells them. Retention does not apply to the feed.`,

  hidden: (page, { user }) => (page.private ? [`${counted(page.private, "private event")} that ${user} may not see`] : []),

  /** Gives a function that draws one page after another. */
  drawer(first, outline) {
    const sign = state.oldest_first ? 1 : -1;
    // A landmark comes after the events of its own instant.
    const order = (a, b) => sign * (Date.parse(a.at) - Date.parse(b.at) || a.phase - b.phase);
    let waiting = landmarks(first.moment, outline);
    let lastDay;
    return (page) => {
      const events = page.items.map((event) => ({ at: event.at, phase: 0, draw: () => told(event) }));
      const isDue = (landmark) => !page.next || order(landmark, events.at(-1)) < 0;
      const entries = [...events, ...waiting.filter(isDue)].sort(order);
      waiting = waiting.filter((landmark) => !isDue(landmark));
      return entries.flatMap(({ at, draw }) => {
        if (day(at) === lastDay) return [draw()];
        lastDay = day(at);
        return [make("li", "day", make("h3", {}, DAY.format(new Date(lastDay)))), draw()];
      });
    };
  },
};

function landmarks(moment, outline) {
  const horizons = Object.entries(moment.horizons).filter(([app, at]) => (state.app ?? app) === app && Date.parse(at) > Date.parse(outline.start) && hasAll(`retention ${app}`));
  const hasMarks = (turn) => [turn, ...turn.replies].some((said) => said.marks.length);
  const isWanted = (id) => (each) => (!state.marked || hasMarks(each)) && (!state.search || hasAll(`session ${id} ${wordsOf(each)}`));
  const sessions = outline.sessions
    .map((each) => ({ ...each, turns: each.turns.filter(isWanted(each.id)) }))
    .filter((each) => !state.app && (each.turns.length || (!state.marked && hasAll(`session ${each.id}`))));
  const checkpoints = outline.checkpoints.filter(({ id }) => hasAll(`checkpoint ${id}`));
  const all = [
    ...[...Map.groupBy(horizons, ([, at]) => at)].map(([at, apps]) => ({ at, phase: -1, draw: () => horizon(at, apps) })),
    ...checkpoints.map(({ id, at }) => ({ at, phase: 1, draw: () => line(at, icon("checkpoint"), "Checkpoint ", make("b", {}, id)) })),
    ...sessions.map((each, place) => ({ at: each.at, phase: 2 + place, draw: () => session(each) })),
  ];
  return all.filter(({ at }) => Date.parse(at) <= Date.parse(moment.at));
}

function wordsOf({ id, text, task, replies, marks: own }) {
  const marked = [own, ...replies.map((reply) => reply.marks)].flat().map(({ fact, value, means }) => [fact, value, means]);
  const graded = task ? [task.needs, task.answer, task.changes, task.facts, task.evidence.map((each) => each.text)] : [];
  return [id, text, graded, marked, replies.map((reply) => [reply.id, reply.text])].flat(2).join(" ");
}

const entry = (className, at, ...content) => make("li", `entry ${className}`, timeLink(at, minute(at)), make("div", "stack", content));
const line = (at, ...words) => entry("line", at, make("p", {}, words));
const horizon = (at, apps) => line(at, `Retention: history from before this time is gone from ${apps.map(([app]) => app).join(", ")}.`);

function told(event) {
  const head = make(
    "p",
    "head",
    badge(event.app),
    event.actor && !event.text.startsWith(event.actor) && make("b", {}, event.actor),
    event.role && event.role !== "member" && badge(event.role, "warn"),
    event.quiet && badge("quiet: not in the feed"),
    hiddenBadge(event.hidden),
    event.id && make("code", "soft", event.id),
    event.opens && make("a", { href: elsewhere({ view: "records", ...event.opens }), className: "aside" }, "Open record"),
  );
  return entry(`event ${toneOf(event.marks)}`, event.at, head, prose(event.text), marks(event.marks));
}

function session({ id, at, feed, keep, turns }) {
  const title = [icon("session"), "Session ", make("b", {}, id), make("span", "soft", ` · ${counted(turns.length, "turn")} `)];
  const summary = make("summary", {}, title, feed && badge("feed"), " ", !keep && badge("undone afterwards"));
  return entry("waking", at, make("details", { open: turns.length <= 6 || Boolean(state.search) }, summary, turns.map(turn)));
}

function turn({ id, text, task, replies, marks: own }) {
  const head = make("p", "head", badge(task ? "task" : "remark"), task?.needs && badge(`needs ${task.needs}`), id && make("code", "soft", id));
  const right = task && [task.answer, ...task.changes].filter(Boolean).join("; ");
  const facts = task?.facts.map((fact, place) => [place ? ", " : " Rests on ", factLink(fact)]);
  const verdict = task && make("p", "soft small", right && ["Right: ", make("b", {}, right), "."], facts);
  const said = replies.map((reply) => [make("p", "soft prose", `The user may reply: ${reply.text}`), marks(reply.marks)]);
  return make("div", "turn stack", head, prose(text), verdict, task?.evidence.length && make("ol", "sources small", task.evidence.map(source)), marks(own), said);
}

const source = ({ app, text, opens }) =>
  make("li", {}, sourceLink(opens, `${app ?? "the user"}, ${dayAndMinute(opens.at)}`), " ", text ? make("span", "soft", text) : hiddenBadge("private"));
