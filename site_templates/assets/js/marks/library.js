// What a reader's entries amount to, and the entries that each of their actions makes.

import { MAIN_LIST, joinNotes, nameFor, paperOf } from "./entries.js";

/**
 * @import {Changes, Entries, Entry} from "./entries.js"
 * @typedef {object} Mark
 * @property {true} [star] in any list
 * @property {string[]} [lists] those that it is starred in
 * @property {true} [read]
 * @property {true} [dismissed]
 * @property {string} [note]
 * @typedef {[key: string, value: boolean | string][]} Values
 */

export class Library {
  /** @type {Entries} */
  entries = new Map();
  /** By the id that each paper has now. @type {Map<string, Mark>} */
  marks = new Map();
  /** @type {Map<string, string>} */
  redirects = new Map();
  /** @type {Map<string, string[]>} */
  #formerIds = new Map();
  /** Each paper's entries, and under "" those of lists and searches. @type {Map<string, Entries>} */
  #byPaper = new Map();
  #clock;
  // Each writer has its own version of a note, so two who wrote unaware of each other lose nothing.
  #writer = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

  constructor(clock = Date.now) {
    this.#clock = clock;
  }

  /**
   * @param {Changes} changes
   * @returns {Set<string>} the papers that they touch, with "" for lists and searches
   */
  apply(changes) {
    const touched = new Set();
    for (const [key, entry] of changes) {
      const id = paperOf(key) ?? "";
      const own = this.#byPaper.get(id) ?? new Map();
      this.#byPaper.set(id, own);
      for (const entries of [own, this.entries]) {
        if (entry) entries.set(key, entry);
        else entries.delete(key);
      }
      touched.add(this.idNow(id));
    }
    for (const id of touched) if (id) this.#refresh(id);
    return touched;
  }

  /**
   * Entries stay under the id that they were made for, so they part again when a curator undoes a merge.
   * @param {Map<string, string>} redirects
   */
  follow(redirects) {
    this.redirects = redirects;
    this.#formerIds.clear();
    for (const [old, kept] of redirects) this.#formerIds.set(kept, [...(this.#formerIds.get(kept) ?? []), old]);
    this.marks.clear();
    for (const id of this.#byPaper.keys()) if (id) this.#refresh(this.idNow(id));
  }

  /** @param {string} id */
  idNow = (id) => this.redirects.get(id) ?? id;

  /** @param {string} key */
  text = (key) => String(this.entries.get(key)?.[1] || "");

  /**
   * The papers that have a mark, oldest first.
   * @param {"star" | "read" | "dismissed" | "note"} kind
   * @param {string} [list] for stars; any, without it
   */
  papersWith(kind, list) {
    const marked = [...this.marks].filter(([, mark]) => (list ? mark.lists?.includes(list) : mark[kind]));
    const timed = marked.map(([id]) => {
      const own = this.#idsOf(id).flatMap((one) => this.#live(one, kind));
      return { id, at: own.find(([key]) => !list || key.endsWith(`/${list}`))?.[1][0] ?? 0 };
    });
    return timed.sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1)).map(({ id }) => id);
  }

  /**
   * Each list's name by its id. A deleted list returns if another device starred a paper in it meanwhile.
   * @returns {Map<string, string>}
   */
  lists() {
    const ids = new Set([MAIN_LIST, ...this.#live("", "list").map(([key]) => key.slice("list/".length))]);
    for (const mark of this.marks.values()) for (const id of mark.lists ?? []) ids.add(id);
    return new Map([...ids].map((id) => [id, this.text(`name/${id}`)]));
  }

  /** The query strings of the saved searches. */
  searches = () => this.#live("", "search").map(([key]) => key.slice("search/".length));

  /**
   * Values as entries. Each is later than all that its paper has, so it wins over them however wrong a clock is.
   * @param {Values} values
   * @returns {Entries}
   */
  stamp(values) {
    const now = this.#clock();
    return new Map(
      values.map(([key, value], place) => {
        const id = paperOf(key);
        const earlier = id ? [...(this.#byPaper.get(id)?.values() ?? [])] : [this.entries.get(key) ?? [0]];
        const start = earlier.reduce((latest, [at]) => Math.max(latest, at + 1), now);
        // Stars and dismissals that are made together keep their order.
        return [key, [start + (/^(?:star|dismissed)\//.test(key) ? place : 0), value]];
      }),
    );
  }

  /**
   * What takes these values back. Their times will be new, so a paper's dismissal is set as it counts now, after its stars.
   * @param {Values} values
   * @returns {Values}
   */
  reversing(values) {
    const papers = new Set(values.flatMap(([key]) => (/^(?:star|dismissed)\//.test(key) ? (paperOf(key) ?? []) : [])));
    const keys = new Set(values.map(([key]) => key));
    /** @type {Values} */
    const before = values.map(([key, value]) => [key, this.entries.get(key)?.[1] ?? (typeof value === "string" ? "" : false)]);
    for (const id of papers) {
      if (keys.has(`dismissed/${id}`) || this.#live(id, "dismissed").length) before.push([`dismissed/${id}`, this.#isDismissed(id)]);
    }
    return before;
  }

  /**
   * A dismissal only covers a paper's stars, so they are back when it is lifted.
   * @param {string} id
   * @param {"star" | "read" | "dismissed"} flag
   * @param {boolean} isSet
   * @returns {Values}
   */
  flagging(id, flag, isSet, list = MAIN_LIST) {
    const ids = this.#idsOf(id);
    const suffix = flag === "star" ? `/${list}` : "";
    /** @type {(keys: string[]) => Values} */
    const off = (keys) => keys.filter((key) => this.entries.get(key)?.[1]).map((key) => [key, false]);
    const lifted = flag === "star" ? off(ids.map((one) => `dismissed/${one}`)) : [];
    if (!isSet) return [...lifted, ...off(ids.map((one) => `${flag}/${one}${suffix}`))];
    const targets = ids.filter((one) => one === id || (flag === "dismissed" && this.#live(one, "star").length));
    return [...lifted, ...targets.map((one) => /** @type {Values[0]} */ ([`${flag}/${one}${suffix}`, true]))];
  }

  /**
   * Where merged papers each had a note and only one's is changed, it stays with its own paper.
   * @param {string} id
   * @param {string} text
   * @returns {Entries}
   */
  noting(id, text) {
    const ids = this.#idsOf(id);
    const notes = ids.map((one) => this.#noteOf(one));
    for (const [place, one] of ids.entries()) {
      const [before, after] = [joinNotes(notes.slice(0, place)), joinNotes(notes.slice(place + 1))];
      const own = text.slice(before ? before.length + 2 : 0, after ? -after.length - 2 : undefined);
      if (notes[place] && joinNotes(notes.with(place, own)) === text) return new Map(this.#rewriting(one, own));
    }
    return new Map(ids.flatMap((one) => this.#rewriting(one, one === id ? text : "")));
  }

  /**
   * The same name makes the same list on every device.
   * @param {string} name
   */
  idForList(name) {
    const taken = this.lists();
    let id = nameFor(name.toLowerCase());
    while (taken.has(id)) id = nameFor(id);
    return id;
  }

  /**
   * @param {string} list
   * @returns {Values}
   */
  deleting(list) {
    const stars = [...this.entries].filter(([key, [, isSet]]) => isSet && key.startsWith("star/") && key.endsWith(`/${list}`));
    return [`list/${list}`, ...stars.sort(oldestFirst).map(([key]) => key)].map((key) => [key, false]);
  }

  /**
   * The versions that this writer has seen are emptied at their own times, which leaves later ones standing.
   * @param {string} id
   * @param {string} text
   * @returns {[string, Entry][]}
   */
  #rewriting(id, text) {
    const key = `note/${id}/${this.#writer}`;
    const others = this.#live(id, "note").filter(([other]) => other !== key);
    const own = text || this.entries.has(key) ? this.stamp([[key, text]]) : [];
    return [...own, ...others.map(([other, [at]]) => /** @type {[string, Entry]} */ ([other, [at, ""]]))];
  }

  /** @param {string} id */
  #idsOf = (id) => [id, ...(this.#formerIds.get(id) ?? [])];

  /** @type {(id: string, kind: string) => [string, Entry][]} */
  #live = (id, kind) =>
    [...(this.#byPaper.get(id) ?? [])].filter(([key, [, value]]) => value && key.startsWith(`${kind}/`)).sort(oldestFirst);

  /** @param {string} id */
  #isDismissed = (id) => this.#live(id, "dismissed").some(([, [at]]) => this.#live(id, "star").every(([, star]) => star[0] < at));

  /** @param {string} id */
  #noteOf = (id) => joinNotes(this.#live(id, "note").map(([, [, text]]) => String(text)));

  /** @param {string} id */
  #refresh(id) {
    const ids = this.#idsOf(id);
    const parts = ids.map((one) => {
      const isDismissed = this.#isDismissed(one);
      return { isDismissed, lists: isDismissed ? [] : this.#live(one, "star").map(([key]) => key.split("/")[2]) };
    });
    // Someone who starred a paper and dismissed its duplicate wants the star.
    const lists = [...new Set(parts.flatMap((part) => part.lists))].sort();
    const note = joinNotes(ids.map(this.#noteOf));
    /** @type {Mark} */
    const mark = {
      ...(lists.length > 0 && { star: true, lists }),
      ...(ids.some((one) => this.#live(one, "read").length) && { read: true }),
      ...(!lists.length && parts.some((part) => part.isDismissed) && { dismissed: true }),
      ...(note && { note }),
    };
    if (Object.keys(mark).length) this.marks.set(id, mark);
    else this.marks.delete(id);
  }
}

/** @type {(a: [string, Entry], b: [string, Entry]) => number} */
const oldestFirst = (a, b) => a[1][0] - b[1][0] || (a[0] < b[0] ? -1 : 1);
