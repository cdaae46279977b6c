// The pieces that every list is made of. Text only ever goes into text nodes, so it is never read as markup.

import { elsewhere, here, state } from "./state.js";

export const byId = (id) => document.getElementById(id);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), typeof properties === "string" ? { className: properties } : properties);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const link = (href, ...children) => make("a", { href }, children);
export const option = (value, text) => make("option", { value }, text);
export const badge = (text, tone = "") => make("span", `badge ${tone}`, text);
export const icon = (shape) => make("i", shape);

export const number = (count) => count.toLocaleString("en");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const spaced = (name) => name.replaceAll("_", " ");
export const kindName = (kind) => spaced(kind.slice(kind.indexOf(".") + 1));

// Times come in the scenario's zone, and are cut rather than converted, so the browser's own zone never shows.
export const day = (at) => at.slice(0, 10);
export const minute = (at) => at.slice(11, 16);
export const dayAndMinute = (at) => `${day(at)} ${minute(at)}`;

export const timeLink = (at, text = dayAndMinute(at)) => make("a", { href: here({ at }), className: "time", title: "Go to this time" }, text);
export const factLink = (fact) => link(elsewhere({ view: "facts", fact }), fact);

/** To a piece of evidence, at its own instant. */
export const sourceLink = (opens, ...words) => make("a", { href: elsewhere({ ...opens, everything: opens.everything || state.everything }), className: "source" }, words);

export const searchWords = () => (state.search ?? "").toLowerCase().split(/\s+/).filter(Boolean);
export const hasAll = (text) => searchWords().every((word) => text.toLowerCase().includes(word));

export function prose(text) {
  const paragraph = make("p", "prose", text);
  if (text.length < 700 && text.split("\n").length < 9) return paragraph;
  paragraph.classList.add("folded");
  const onclick = () => (toggle.textContent = paragraph.classList.toggle("folded") ? "Show all" : "Show less");
  const toggle = make("button", { type: "button", className: "unfold", onclick }, "Show all");
  return make("div", {}, paragraph, toggle);
}

export const marks = (all) =>
  all.map(({ role, fact, value, means }) =>
    make("p", "mark", icon(role), role === "plant" ? "Planted for " : "Evidence for ", factLink(fact), ": ", make("b", {}, value || "no value"), means && make("span", "soft", ` · ${means}`)),
  );

/** The class that rules an item's edge. */
export const toneOf = (all) => (all.some(({ role }) => role === "plant") ? "planted" : all.length ? "evident" : "");

export const hiddenBadge = (hidden) => hidden && badge(hidden === "private" ? "private: hidden from the user" : "past retention", "warn");
