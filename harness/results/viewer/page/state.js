// What is being looked at. It is kept in the address's fragment, so that reloading and going back both work.

const KEY = `worldreplay key for ${location.pathname}`;

export const state = {};

/** Says whether the address brought a key. */
export function readAddress(url) {
  const { key, ...given } = Object.fromEntries(new URLSearchParams(new URL(url).hash.slice(1)));
  for (const name of Object.keys(state)) delete state[name];
  Object.assign(state, given);
  if (!["story", "facts", "records"].includes(state.view)) state.view = "story";
  if (key !== undefined) {
    keepKey(key);
    writeAddress(); // So that the key is in no screenshot or copied link.
  }
  return key !== undefined;
}

export const keepKey = (key) => sessionStorage.setItem(KEY, key.replace(/[^\w-]/g, ""));
export const writeAddress = () => history.replaceState(null, "", here());
export const pushAddress = () => here() !== location.hash && history.pushState(null, "", here());

const encoded = (values) => new URLSearchParams(Object.entries(values).filter(([, value]) => value));

/** The address of this list with some things changed. */
export const here = (changes) => `#${encoded({ ...state, ...changes })}`;

/** The address of another list at this instant. */
export const elsewhere = (place) => `#${encoded({ at: state.at, everything: state.everything, ...place })}`;

export class Locked extends Error {}

export async function fetchData(name, values = {}) {
  const key = sessionStorage.getItem(KEY);
  if (!key) throw new Locked("");
  const reply = await fetch(`data/${name}?${encoded(values)}`, { headers: { Authorization: `Bearer ${key}` } }).catch(() => {
    throw new Error("The server does not answer. Is worldreplay serve still running?");
  });
  if (reply.status === 401) throw new Locked("That is not this server's key.");
  if (reply.ok) return reply.json();
  const { detail } = await reply.json().catch(() => ({}));
  throw new Error(typeof detail === "string" ? detail : `The server refused this address (HTTP ${reply.status}).`);
}
