// The reader's marks in this browser, for every page to read and change.

import { announce, button, root, t } from "../core/dom.js";
import { prefer, preferences } from "../core/preferences.js";
import { MAIN_LIST } from "./entries.js";
import { ActionHistory } from "./history.js";
import { Library } from "./library.js";
import { LibraryStorage } from "./storage.js";

/** @import {Mark} from "./library.js" */

const RETRY_PAUSE = 3000;

export const library = new Library();
const storage = new LibraryStorage(library, () => localStorage, root.pathname);
export const actions = new ActionHistory(library, (changes) => {
  // Its button would now undo another action than the one that it names.
  undoOffer?.remove();
  save(changes);
});
/** @type {Set<(papers?: Set<string>) => void>} */
const listeners = new Set();
let chosenList = preferences().list;
/** @type {Map<string, string> | undefined} */
let knownLists;
/** @type {HTMLElement | undefined} */
let warning;
/** @type {HTMLElement | undefined} */
let undoOffer;
let [retryTimer, tellTimer] = [0, 0];
/** What other tabs have changed and listeners have not heard of yet. @type {Set<string>} */
let untold = new Set();

/** By paper id. `star` means starred in any list. */
export const allMarks = () => library.marks;

/** @type {(id: string) => Mark} */
export const markOf = (id) => library.marks.get(id) ?? {};

/** @param {Mark} mark */
export const isSeen = (mark) => Boolean(mark.read || mark.dismissed);

/** @param {(papers?: Set<string>) => void} listener gets the ids of the changed papers, or nothing if more has changed */
export const onChange = (listener) => listeners.add(listener);

/** Each list's name by its id. */
export const allLists = () =>
  (knownLists ??= new Map([...library.lists()].map(([id, name]) => [id, name || t("list_main")])));

/** The list that a new star goes to. */
export const currentList = () => (chosenList && allLists().has(chosenList) ? chosenList : MAIN_LIST);

/** @param {string} list */
export function chooseList(list) {
  prefer({ list: (chosenList = list) });
  tell();
}

/** @param {Record<string, string>} redirects */
export function followRedirects(redirects) {
  library.follow(new Map(Object.entries(redirects)));
  if (library.entries.size && library.redirects.size) tell();
}

/** @param {string} message */
export function offerUndo(message) {
  undoOffer = announce(message, actions.steps.length ? { undo } : {});
}

export function undo() {
  const action = actions.undo();
  offerUndo(action ? t("undone", { action }) : t("nothing_to_undo"));
}

/** @param {import("./entries.js").Changes} changes */
export function save(changes) {
  const touched = storage.save(changes);
  watchUnsaved(changes.size > 0);
  if (touched.size) tell(touched);
}

/** @param {Set<string>} [papers] */
function tell(papers) {
  const lists = JSON.stringify([...allLists()]);
  knownLists = undefined;
  const isNarrow = papers && !papers.has("") && lists === JSON.stringify([...allLists()]);
  for (const listener of listeners) listener(isNarrow ? papers : undefined);
}

/** @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
  retry();
  if (storage.unsaved.size) event.preventDefault();
}

/** @param {boolean} isNews */
function watchUnsaved(isNews) {
  clearTimeout(retryTimer);
  if (storage.unsaved.size) {
    retryTimer = setTimeout(retry, RETRY_PAUSE);
    addEventListener("beforeunload", askBeforeLeaving);
    if (!isNews || warning?.isConnected) return;
    warning = announce(t("storage_failed"), { warning: true });
    warning.lastChild?.before(button(t("save_file"), saveFile));
    // Fetched now, while the connection is likely to work.
    import("./file.js");
  } else if (warning) {
    removeEventListener("beforeunload", askBeforeLeaving);
    warning.remove();
    warning = undefined;
    announce(t("storage_mended"));
  }
}

const saveFile = async () => (await import("./file.js")).saveFile();

function retry() {
  storage.load();
  save(new Map());
}

/** @param {string | null} [item] */
function load(item) {
  const touched = storage.load(item);
  try {
    if (!touched.size || !item) for (const id of storage.takeInVersion1()) touched.add(id);
  } catch {
    announce(t("storage_damaged"), { warning: true });
  }
  return touched;
}

load();
addEventListener("storage", ({ key }) => {
  // A merge in another tab is thousands of events.
  for (const id of load(key)) untold.add(id);
  clearTimeout(tellTimer);
  tellTimer = setTimeout(() => {
    const papers = untold;
    untold = new Set();
    const formerList = chosenList;
    chosenList = preferences().list;
    if (chosenList !== formerList) tell();
    else if (papers.size) tell(papers);
  });
});
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  chosenList = preferences().list;
  load();
  tell();
});
