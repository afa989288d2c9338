// The search page. What the first results need is imported here; the rest arrives once they are drawn.

import { facts, filterFields, loadCards, loadText, showFailure } from "../core/catalogue.js";
import { button, byId, element, t } from "../core/dom.js";
import { createEngine } from "../engine/engine.js";
import { readSearch, writeSearch } from "./address.js";

/**
 * @typedef {object} Place what the history keeps beside the address
 * @property {boolean} [typing] the last word was still being typed
 * @property {boolean} [exact] no typo is corrected
 * @property {number} [shown]
 * @property {number} [scroll]
 * @property {string[]} [open] the ids of papers whose abstracts are open
 * @property {string} [focused] a paper's id
 *
 * @typedef {object} Drawn what is on the page
 * @property {number} request
 * @property {number[]} matches before filtering
 * @property {number[]} papers
 * @property {(card: import("../core/catalogue.js").Card) => HTMLElement} item
 */

const FIRST_RESULTS = 10;
const MORE_RESULTS = 20;
const TYPING_PAUSE = 90;
const FILTERS_PAUSE = 250;

// Not needed until the index has answered, so it travels beside the shards rather than ahead of them.
const items = import("../core/items.js");
const engine = createEngine(facts.index, (name) => loadText(`index/${name}`), filterFields);
const box = byId("query", HTMLInputElement);
const sort = byId("sort", HTMLSelectElement);
const panel = byId("filters", HTMLDetailsElement);
const [list, more, notice, summary] = ["results", "more", "notice", "summary"].map((id) => byId(id));

const readAddress = () => readSearch(location.search, facts.filters);
let search = readAddress();
/** A reply to any but the latest request is dropped. */
let request = 0;
/** @type {Drawn} */
let drawn = { request: -1, matches: [], papers: [], item: () => element("li") };
let typingTimer = 0;
/** The history's current step is the query being typed, until the reader turns to something else. */
let isTypingStep = false;
/** @type {(abstract: Element) => void} */
let markOpened = () => {};

/**
 * A query that finds nothing may stop in the middle of a word.
 * @param {string} query
 * @param {Place} place
 */
async function find(query, place) {
  const result = await engine.search(query, place);
  if (result.docs.length || place.typing || place.exact) return result;
  const [completed] = (await engine.search(query, { typing: true, exact: true })).completions;
  return completed ? { ...(await engine.search(completed)), corrected: completed } : result;
}

/** @param {Place} place */
async function show(place) {
  const own = ++request;
  const { q } = search;
  list.setAttribute("aria-busy", "true");
  try {
    const result = q.trim() ? await find(q, place) : undefined;
    const { paperItem, markWords } = await items;
    const matches = result?.docs ?? Array.from({ length: facts.count }, (_, number) => number);
    const isRefined = search.sort || Object.values(search.chosen).some((values) => values.length);
    const papers = isRefined ? (await (await import("./refine.js")).refine(matches, search)).papers : matches;
    if (own !== request) return;
    const cards = await loadCards(papers.slice(0, place.shown || FIRST_RESULTS));
    if (own !== request) return;

    drawn = { request: own, matches, papers, item: (card) => paperItem(card, result?.highlight) };
    markOpened = (abstract) => result && markWords(abstract, result.highlight);
    list.replaceChildren(...cards.map((card) => drawn.item(card)));
    list.dataset.resultsFor = q;
    describe(result, place);
    watchForMore();
    if (isRefined) showFilters();
    else setTimeout(() => own === request && panel.open && showFilters(), FILTERS_PAUSE);
    if (place.shown) await returnTo(place);
  } catch (error) {
    if (own !== request) return;
    list.replaceChildren();
    delete list.dataset.resultsFor;
    summary.textContent = "";
    more.hidden = true;
    showFailure(error, () => show(place));
  } finally {
    if (own === request) list.removeAttribute("aria-busy");
  }
}

/**
 * @param {Awaited<ReturnType<typeof engine.search>> | undefined} result
 * @param {Place} place
 */
function describe(result, place) {
  const count = t("papers", { n: drawn.papers.length });
  const isLoose = result && result.matching !== "all" && drawn.papers.length;
  summary.textContent = isLoose ? t(`matching_${result.matching}`, { papers: count }) : count;
  byId("show-results").textContent = t("show_results", { papers: count });
  notice.replaceChildren();
  if (result?.corrected) {
    const insist = button(t("search_exact", { query: search.q }), () => go({}, { exact: true }), { class: "plain" });
    notice.append(element("p", { class: "callout" }, t("corrected", { query: result.corrected }), " ", insist));
  }
  if (!drawn.papers.length) notice.append(element("p", { class: "empty" }, t("no_results")));
  const completions = place.typing ? (result?.completions ?? []) : [];
  byId("completions").replaceChildren(...completions.map((q) => button(q, () => complete(q))));
}

/** @param {string} query */
function complete(query) {
  box.value = query;
  box.focus();
  go({ q: query });
}

async function showFilters() {
  const own = drawn.request;
  try {
    const { refine, drawFilters } = await import("./refine.js");
    const { facets, count } = await refine(drawn.matches, search);
    if (own !== request) return;
    const change = (/** @type {object} */ changes) => go({ chosen: { ...search.chosen, ...changes } }, wayOfSearching());
    drawFilters({ chosen: search.chosen, facets, count, change });
  } catch (error) {
    showFailure(error, () => show(currentPlace()));
  }
}

async function showMore() {
  const { request: own, papers, item } = drawn;
  const from = list.children.length;
  try {
    const cards = await loadCards(papers.slice(from, from + MORE_RESULTS));
    if (own !== request || from !== list.children.length) return;
    list.append(...cards.map((card) => item(card)));
    notice.querySelector(".failure")?.remove();
    watchForMore();
  } catch (error) {
    showFailure(error, showMore);
    notice.scrollIntoView({ block: "center" });
  }
}

const endWatcher = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && showMore(), {
  rootMargin: "200px",
});

function watchForMore() {
  more.hidden = list.children.length >= drawn.papers.length;
  // Observing afresh reports the button again if it is still in view.
  endWatcher.unobserve(more);
  endWatcher.observe(more);
}

/** @returns {Place} */
function wayOfSearching() {
  return { typing: history.state?.typing, exact: history.state?.exact };
}

/** @returns {Place} */
function currentPlace() {
  const idOf = (/** @type {Element | null | undefined} */ item) => item?.getAttribute("data-paper-id") ?? "";
  const open = Array.from(list.querySelectorAll(".open"), idOf);
  const focused = idOf(document.activeElement?.closest("[data-paper-id]"));
  return { ...wayOfSearching(), shown: list.children.length, scroll: scrollY, open, focused };
}

function rememberPlace() {
  if (drawn.request === request) history.replaceState(currentPlace(), "");
}

/** @param {Place} place */
async function returnTo({ open = [], scroll = 0, focused }) {
  await import("../site.js");
  const { toggleAbstract } = await import("../triage/abstracts.js");
  await Promise.all(open.flatMap((id) => [...list.querySelectorAll(`[data-paper-id="${id}"]`)]).map(toggleAbstract));
  /** @type {HTMLElement | null} */ (list.querySelector(`[data-paper-id="${focused}"] > a`))?.focus();
  scrollTo(0, scroll);
}

/**
 * Typing one query makes one step in the history, as does each other change.
 * @param {Partial<import("./address.js").Search>} changes
 * @param {Place} [place]
 */
function go(changes, place = {}) {
  clearTimeout(typingTimer);
  const previous = writeSearch(search);
  search = { ...search, q: box.value, ...changes };
  const address = writeSearch(search);
  const isSameStep = address === previous || ("q" in changes && isTypingStep);
  isTypingStep = Boolean("q" in changes && place.typing);
  if (!isSameStep) rememberPlace();
  history[isSameStep ? "replaceState" : "pushState"](place, "", address || location.pathname);
  show(place);
}

async function openAddress() {
  search = readAddress();
  isTypingStep = false;
  box.value = search.q;
  sort.value = search.sort;
  await show(history.state ?? {});
}

box.addEventListener("input", () => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => go({ q: box.value }, { typing: true }), TYPING_PAUSE);
});
byId("query-form").addEventListener("submit", (event) => {
  event.preventDefault();
  go({ q: box.value });
  // This puts a phone's keyboard away, and lets j and k work.
  box.blur();
});
sort.addEventListener("change", () => go({ sort: sort.value }, wayOfSearching()));
more.addEventListener("click", showMore);
list.addEventListener("click", rememberPlace);
addEventListener("scrollend", rememberPlace);
addEventListener("beforeunload", rememberPlace);
addEventListener("popstate", () => writeSearch(readAddress()) !== writeSearch(search) && openAddress());
list.addEventListener("focusin", () => (isTypingStep = false));
list.addEventListener("paperhall:abstract", (event) => markOpened(/** @type {Element} */ (event.target)));
byId("show-results").addEventListener("click", () => {
  panel.open = false;
  panel.querySelector("summary")?.focus();
});

history.scrollRestoration = "manual";
panel.open = matchMedia("(min-width: 60rem)").matches;
panel.querySelector("summary")?.addEventListener("click", showFilters);
summary.textContent = t("searching");
await openAddress();
try {
  const [{ exportMenu }] = await Promise.all([import("../export/menu.js"), import("../site.js")]);
  byId("toolbar").append(exportMenu("papers", async () => drawn.papers));
} catch (error) {
  showFailure(error, openAddress);
}
