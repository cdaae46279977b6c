// One app's records, by kind and by parent.

import { byId, counted, dayAndMinute, hiddenBadge, kindName, link, make, marks, number, option, prose, spaced, timeLink, toneOf } from "./parts.js";
import { elsewhere, here, state } from "./state.js";

const inApp = (place) => elsewhere({ view: "records", app: state.app, ...place });

export const records = {
  heading: () => state.app ?? "",

  summary(page) {
    if (state.record) return ["One record. ", link(here({ record: null }), "List them all")];
    const under = page.parents.find(({ key }) => key === state.parent);
    return page.kind ? `${counted(page.shown, `${kindName(page.kind)} record`)}${under ? ` under ${under.label}` : ""} at this time.` : "";
  },

  hidden: (page, { user }) => [
    page.expired && `${counted(page.expired, "record")} from before ${dayAndMinute(page.moment.horizons[page.kind.split(".")[0]])}, past retention`,
    page.private && `${counted(page.private, "private record")} that ${user} may not see`,
  ],

  drawer(first) {
    const tab = ({ name, count }) =>
      make("a", { href: inApp({ kind: name }), ariaCurrent: String(name === first.kind) }, kindName(name), " ", make("span", "soft", number(count)));
    byId("kinds").replaceChildren(...first.kinds.map(tab));
    const parent = byId("parent");
    const parents = first.parents.toSorted((a, b) => a.label.localeCompare(b.label));
    parent.replaceChildren(option("", "Under anything"), ...parents.map(({ key, label, count }) => option(key, `${label} (${number(count)})`)));
    parent.value = state.parent ?? "";
    parent.hidden = !parents.length || Boolean(state.record);
    return (page) => page.items.map(card);
  },
};

function card(record) {
  const changed = record.updated !== record.created && make("span", "soft small", "changed ", timeLink(record.updated));
  const told = make("a", { href: elsewhere({ view: "story", at: record.updated }), className: "aside" }, "In the story");
  const head = make("p", "head", timeLink(record.created), changed, hiddenBadge(record.hidden), make("code", "soft", record.key), told);
  const children = record.children.map(({ kind, count }) => link(inApp({ kind, parent: record.key }), counted(count, `${kindName(kind)} record`), " under it"));
  const links = [record.thread && link(inApp(record.thread), "Read the thread"), ...children].filter(Boolean);
  const fields = record.messages ? record.fields.filter(({ opens }) => opens) : record.fields;
  return make(
    "li",
    `card record stack ${toneOf(record.marks)}`,
    head,
    record.heading && make("h3", {}, record.heading),
    record.prose.map(prose),
    fields.length && make("dl", {}, fields.map(field)),
    record.messages && (record.messages.length ? record.messages.map(message) : make("p", "soft", "Its messages are deleted or past retention.")),
    record.diff && diff(record.diff),
    marks(record.marks),
    links.length && make("p", "head", links),
  );
}

const message = ({ at, author, text, hidden, marks: own }) =>
  make("div", "turn stack", make("p", "head", make("b", {}, author), timeLink(at), hiddenBadge(hidden)), prose(text), marks(own));

function diff(text) {
  const lines = text.split("\n");
  const tone = (line) => (/^(diff |index |--- |\+\+\+ |@@)/.test(line) ? "soft" : ({ "+": "added", "-": "removed" }[line[0]] ?? ""));
  const open = lines.length <= 40 || Boolean(state.record || state.search);
  const files = counted(lines.filter((line) => line.startsWith("diff ")).length, "file");
  const drawn = lines.map((line) => make("code", tone(line), line));
  return make("details", { className: "diff", open }, make("summary", "small", `Changes to ${files}`), drawn);
}

function field({ name, text, label, opens }) {
  const value = opens ? make("a", { href: elsewhere({ view: "records", ...opens }), title: text }, label) : prose(text);
  return make("div", text.length > 160 || text.includes("\n") ? "wide" : "", make("dt", {}, spaced(opens ? name.replace(/_id$/, "") : name)), make("dd", {}, value));
}
