// All that a reader keeps is entries: a key, a value, and when it was set. A removal is an entry whose value is empty.
// docs/reading-lists.md gives the keys.

/**
 * @typedef {[at: number, value: boolean | string]} Entry
 * @typedef {Map<string, Entry>} Entries
 * @typedef {Map<string, Entry | undefined>} Changes without an entry, the key is forgotten
 */

export const MAIN_LIST = "main";

const KEY_OF_FLAG = /^(?:star\/[\w-]{1,64}\/\w{1,32}|(?:read|dismissed)\/[\w-]{1,64}|list\/\w{1,32}|search\/\?\S+)$/;
const KEY_OF_TEXT = /^(?:note\/[\w-]{1,64}\/\w{1,32}|title\/[\w-]{1,64}|name\/\w{1,32}|seen\/\?\S+)$/;

/** @type {(key: unknown, at: any, value: unknown) => boolean} */
export const isEntry = (key, at, value) =>
  typeof key === "string" &&
  Number.isInteger(at) &&
  (typeof value === "boolean" ? KEY_OF_FLAG.test(key) : typeof value === "string" && KEY_OF_TEXT.test(key));

/** @param {string} key */
export const paperOf = (key) => /^(?:star|read|dismissed|note|title)\/([^/]+)/.exec(key)?.[1];

/**
 * A total order, so merges agree whatever their sequence. At the same time, a removal wins.
 * @type {(one: Entry, other: Entry | undefined) => boolean}
 */
export const beats = ([at, value], other) =>
  !other || (at === other[0] ? Boolean(other[1]) && (!value || value > other[1]) : at > other[0]);

/**
 * What merging changes.
 * @type {(own: Entries, incoming: Entries) => Entries}
 */
export const newsIn = (own, incoming) => new Map([...incoming].filter(([key, entry]) => beats(entry, own.get(key))));

/**
 * Several versions of a note as one text, with a paragraph that they share given once.
 * @param {string[]} versions
 */
export function joinNotes(versions) {
  const given = new Set();
  const parts = versions.filter(Boolean).flatMap((version) => {
    const fresh = version.split("\n\n").filter((paragraph) => !given.has(paragraph.trim()));
    for (const paragraph of fresh) given.add(paragraph.trim());
    return fresh;
  });
  return parts.join("\n\n");
}

/**
 * A name that every device gives to the same text (FNV-1a, 64 bits).
 * @param {string} text
 */
export function nameFor(text) {
  let hash = 0xcbf29ce484222325n;
  for (let at = 0; at < text.length; at++) hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(at))) * 0x100000001b3n);
  return hash.toString(36);
}
