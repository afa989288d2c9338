// A reader's actions, each of which can be undone.

import { newsIn } from "./entries.js";

/**
 * @import {Changes, Entries} from "./entries.js"
 * @import {Library, Values} from "./library.js"
 */

export class ActionHistory {
  /** @type {{label: string, noteOf?: string, afterUndo?: () => void, reverse: () => Changes}[]} */
  steps = [];
  #library;
  #save;

  /**
   * @param {Library} library
   * @param {(changes: Changes) => void} save
   */
  constructor(library, save) {
    this.#library = library;
    this.#save = save;
  }

  /**
   * Undoing this is a change of its own, which reaches the devices that have had the first.
   * @param {string} label
   * @param {Values} values
   */
  set(label, values) {
    const library = this.#library;
    const before = library.reversing(values);
    this.steps.push({ label, reverse: () => library.stamp(before) });
    this.#save(library.stamp(values));
  }

  /**
   * @param {string} label
   * @param {string} id
   * @param {string} text
   * @param {boolean} [goesOn] more typing in the same sitting, which is undone together
   */
  note(label, id, text, goesOn = false) {
    const library = this.#library;
    const before = library.marks.get(id)?.note ?? "";
    if (!goesOn || this.steps.at(-1)?.noteOf !== id) this.steps.push({ label, noteOf: id, reverse: () => library.noting(id, before) });
    this.#save(library.noting(id, text));
  }

  /**
   * Undoing this leaves no trace, or the next merge back would remove the other device's marks.
   * @param {string} label
   * @param {Entries} incoming
   * @param {() => void} [afterUndo]
   */
  merge(label, incoming, afterUndo) {
    const { entries } = this.#library;
    const news = newsIn(entries, incoming);
    const before = [...news.keys()].map((key) => /** @type {const} */ ([key, entries.get(key)]));
    const reverse = () => new Map(before.filter(([key]) => entries.get(key)?.[1] === news.get(key)?.[1]));
    this.steps.push({ label, afterUndo, reverse });
    this.#save(news);
  }

  /** Gives the label of what was undone, if anything was. */
  undo() {
    const step = this.steps.pop();
    if (step) this.#save(step.reverse());
    step?.afterUndo?.();
    return step?.label;
  }
}
