// What a merge would change, in the reader's terms.

import { nameFor, newsIn } from "../marks/entries.js";
import { Library } from "../marks/library.js";

/**
 * @typedef {{id?: string, list?: string, query?: string, note?: string, formerNote?: string}} Change
 * @typedef {typeof KINDS[number]} ChangeKind
 */

const KINDS = /** @type {const} */ ([
  ...["star", "unstar", "dismissed", "undismissed", "read", "unread", "note", "unnote"],
  ...["list", "rename", "unlist", "search", "unsearch"],
]);

/**
 * @param {Library} own
 * @param {import("../marks/entries.js").Entries} incoming
 * @returns {{changes: Map<ChangeKind, Change[]>, lists: Map<string, string>}} with the names of every list concerned
 */
export function changesFrom(own, incoming) {
  const merged = new Library();
  merged.follow(own.redirects);
  merged.apply(new Map([...own.entries, ...newsIn(own.entries, incoming)]));
  /** @type {Map<ChangeKind, Change[]>} */
  const changes = new Map(KINDS.map((kind) => [kind, []]));
  /** @type {(kind: ChangeKind, change: Change) => void} */
  const add = (kind, change) => void changes.get(kind)?.push(change);
  /** @type {(kind: "star" | "list" | "search", before: Iterable<string>, after: Iterable<string>, as: (value: string) => Change) => void} */
  const compare = (kind, before, after, as) => {
    const [had, has] = [new Set(before), new Set(after)];
    for (const value of has) if (!had.has(value)) add(kind, as(value));
    for (const value of had) if (!has.has(value)) add(`un${kind}`, as(value));
  };

  for (const id of new Set([...own.marks.keys(), ...merged.marks.keys()])) {
    const [before = {}, after = {}] = [own.marks.get(id), merged.marks.get(id)];
    compare("star", before.lists ?? [], after.lists ?? [], (list) => ({ id, list }));
    for (const flag of /** @type {const} */ (["dismissed", "read"])) {
      if (before[flag] !== after[flag]) add(after[flag] ? flag : `un${flag}`, { id });
    }
    if (before.note !== after.note) add(after.note ? "note" : "unnote", { id, note: after.note, formerNote: before.note });
  }
  const [ownLists, lists] = [own.lists(), merged.lists()];
  compare("list", ownLists.keys(), lists.keys(), (list) => ({ list }));
  for (const [list, name] of lists) if ((ownLists.get(list) ?? name) !== name) add("rename", { list });
  compare("search", own.searches(), merged.searches(), (query) => ({ query }));
  return { changes: new Map([...changes].filter(([, found]) => found.length)), lists: new Map([...ownLists, ...lists]) };
}

/**
 * What brings back a file's stars and notes that were removed here later, which no merge does.
 * @param {Library} own
 * @param {import("../marks/entries.js").Entries} incoming
 * @returns {{count: number, values: import("../marks/library.js").Values}}
 */
export function removedSince(own, incoming) {
  const theirs = new Library();
  theirs.follow(own.redirects);
  theirs.apply(incoming);
  /** @type {import("../marks/library.js").Values[]} */
  const marks = [];
  for (const id of new Set([...theirs.papersWith("star"), ...theirs.papersWith("note")])) {
    const [{ lists = [], note } = {}, now = {}] = [theirs.marks.get(id), own.marks.get(id)];
    for (const list of lists) if (!now.lists?.includes(list)) marks.push(own.flagging(id, "star", true, list));
    if (note && !now.note) marks.push([[`note/${id}/${nameFor(note)}`, note]]);
  }
  return { count: marks.length, values: marks.flat() };
}

/**
 * How many of a file’s marked papers this catalogue does not have.
 * @param {import("../marks/entries.js").Entries} incoming
 * @param {(id: string) => boolean} isHere
 */
export function strangersIn(incoming, isHere) {
  const theirs = new Library();
  theirs.apply(incoming);
  return { unknown: [...theirs.marks.keys()].filter((id) => !isHere(id)).length, total: theirs.marks.size };
}
