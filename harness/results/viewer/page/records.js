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
  return make(
    "li",
    `card record stack ${toneOf(record.marks)}`,
    head,
    record.heading && make("h3", {}, record.heading),
    record.prose.map(prose),
    record.fields.length && make("dl", {}, record.fields.map(field)),
    marks(record.marks),
    children.length && make("p", "head", children),
  );
}

function field({ name, text, label, opens }) {
  const value = opens ? make("a", { href: elsewhere({ view: "records", ...opens }), title: text }, label) : prose(text);
  return make("div", text.length > 160 || text.includes("\n") ? "wide" : "", make("dt", {}, spaced(opens ? name.replace(/_id$/, "") : name)), make("dd", {}, value));
}
