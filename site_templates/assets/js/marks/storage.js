// Keeps a library in local storage, one item an entry: two tabs never write over each other, and a keystroke writes little.

import { beats, isEntry, newsIn, paperOf } from "./entries.js";
import { readList } from "./format.js";

/** @import {Changes, Entries, Entry} from "./entries.js" */

export class LibraryStorage {
  /** What storage has refused so far. @type {Changes} */
  unsaved = new Map();
  #library;
  #open;
  #firstKey;
  #prefix;

  /**
   * @param {import("./library.js").Library} library
   * @param {() => Storage} open throws where storage is blocked
   * @param {string} path the catalogue's, since one host may serve several
   */
  constructor(library, open, path) {
    this.#library = library;
    this.#open = open;
    this.#firstKey = `paperhall-list:${path}`;
    this.#prefix = `paperhall-2:${path} `;
  }

  /**
   * Take in what is stored: one item, or else all. Gives the papers that this touches.
   * @param {string | null} [item]
   */
  load(item) {
    try {
      const stored = (item ? [item] : Object.keys(this.#open())).filter((name) => name.startsWith(this.#prefix));
      const keys = stored.map((name) => name.slice(this.#prefix.length));
      // Someone who clears storage to make room for their marks means to keep them.
      if (!item && this.unsaved.size) this.unsaved = new Map([...this.#library.entries, ...this.unsaved]);
      /** @type {Changes} */
      const changes = new Map();
      for (const key of item ? keys : new Set([...keys, ...this.#library.entries.keys()])) {
        const [entry, own] = [this.#read(key), this.unsaved.get(key)];
        if (own && !beats(own, entry)) this.unsaved.delete(key);
        if (!this.unsaved.has(key)) changes.set(key, entry);
      }
      return this.#library.apply(changes);
    } catch {
      // Blocked storage is reported when there is something to save, not to every visitor.
      return new Set();
    }
  }

  /**
   * Apply and store changes, with any that were refused before. Gives the papers that they touch.
   * @param {Changes} changes
   */
  save(changes) {
    for (const [key, entry] of changes) this.unsaved.set(key, entry);
    this.#write(this.unsaved);
    return this.#library.apply(changes);
  }

  /**
   * Version 1 stays where it is, as a tab that was opened before the site's upgrade may still write to it.
   * A copy of it as it was last read shows what that tab has changed. Throws a ListError, once, if it cannot be read.
   * @returns {Set<string>} the papers that this touches
   */
  takeInVersion1() {
    const copyKey = `${this.#firstKey}:as-read`;
    let text, copy;
    try {
      [text, copy] = [this.#firstKey, copyKey].map((key) => this.#open().getItem(key));
    } catch {
      return new Set();
    }
    if (!text || text === copy) return new Set();
    const keepCopy = () => this.#set(copyKey, text);
    let entries;
    try {
      entries = readList(text).entries;
    } catch (error) {
      keepCopy();
      throw error;
    }
    const changes = this.#changesSince(copy, entries);
    const touched = this.#library.apply(changes);
    // What does not fit now is not lost: it is read from version 1 again.
    if (this.#write(new Map(changes))) keepCopy();
    return touched;
  }

  /**
   * @param {string | null} copy
   * @param {Entries} now
   * @returns {Entries}
   */
  #changesSince(copy, now) {
    const library = this.#library;
    let before;
    try {
      before = readList(copy ?? "").entries;
    } catch {
      return newsIn(library.entries, now);
    }
    const changes = library.stamp([...now].filter(([key]) => !before.has(key)).map(([key, [, value]]) => [key, value]));
    for (const key of before.keys()) {
      const own = library.entries.get(key);
      if (now.has(key) || !own?.[1]) continue;
      const removal = own[1] === true ? library.stamp([[key, false]]).get(key) : undefined;
      changes.set(key, removal ?? [own[0], ""]);
    }
    return changes;
  }

  /**
   * Leaves in `changes` what was refused, and tells whether all went in.
   * @param {Changes} changes
   */
  #write(changes) {
    // A note's old version is emptied only once the new one is safe.
    const isRemoval = (/** @type {Entry | undefined} */ entry) => Number(!entry?.[1]);
    const refused = new Set();
    for (const [key, entry] of [...changes].sort((a, b) => isRemoval(a[1]) - isRemoval(b[1]))) {
      const isNote = key.startsWith("note/");
      if (isNote && refused.has(paperOf(key))) continue;
      if (this.#set(this.#prefix + key, entry && JSON.stringify(entry))) changes.delete(key);
      else if (isNote) refused.add(paperOf(key));
    }
    return !changes.size;
  }

  /** @type {(item: string, text: string | undefined) => boolean} */
  #set(item, text) {
    try {
      if (text) this.#open().setItem(item, text);
      else this.#open().removeItem(item);
      return true;
    } catch {
      return false;
    }
  }

  /** @type {(key: string) => Entry | undefined} */
  #read(key) {
    try {
      const [at, value] = JSON.parse(this.#open().getItem(this.#prefix + key) ?? "[]");
      return isEntry(key, at, value) ? [at, value] : undefined;
    } catch {
      return undefined;
    }
  }
}
