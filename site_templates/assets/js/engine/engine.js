// The query engine: a query in, document numbers out. docs/measurements.md says how it ranks.

import { parse, plainWords } from "./query.js";
import { Tally, cluesOf, formLists, pairList } from "./rank.js";
import { Shards, unpackRising } from "./shards.js";
import { Analyser, highlighter, isStop, isUnspaced } from "./terms.js";

/**
 * @typedef {import("./shards.js").Manifest} Manifest
 * @typedef {import("./query.js").Query} Query
 * @typedef {import("./query.js").QueryWord} QueryWord
 * @typedef {object} Result
 * @property {number[]} docs every match, best first; for a blank query, every document in order
 * @property {"all" | "some" | "similar"} matching whether they have all the words, or only some, or are like a passage
 * @property {string} corrected the query searched instead, or ""
 * @property {string[]} completions whole queries that complete the last word
 * @property {(text: string) => [number, number][]} highlight where the matching words are in a plain text
 */

// With too few full matches for a longer query, the best of those that have part of it join them.
const ENOUGH_MATCHES = 10;
const FEWEST_WORDS_TO_RELAX = 3;
const LEAST_SHARE_OF_QUERY = 0.25;
const LEAST_SHARE_OF_BEST = 0.6;
const MOST_PARTIAL_MATCHES = 30;

const FEWEST_WORDS_OF_TITLE = 5;

/**
 * @param {Manifest} manifest
 * @param {(name: string) => Promise<string>} load fetches an index file's text, and rejects on failure
 */
export const createEngine = (manifest, load) => new Engine(manifest, load);

class Engine {
  #shards;
  #analyser;

  /**
   * @param {Manifest} manifest
   * @param {(name: string) => Promise<string>} load
   */
  constructor(manifest, load) {
    this.#shards = new Shards(manifest, load);
    this.#analyser = new Analyser(manifest.stopWords.split(" "));
  }

  /**
   * @param {string} text
   * @param {{typing?: boolean, exact?: boolean}} [options] the last word may be unfinished; correct no typos
   * @returns {Promise<Result>}
   */
  async search(text, { typing = false, exact = false } = {}) {
    const query = parse(text, this.#analyser, typing);
    if (query.isPassage) return this.#searchPassage(query);

    // All that a correctly spelled query needs is asked for here, at once.
    const shards = this.#shards;
    const isFinished = (/** @type {QueryWord} */ word) => word !== query.unfinished;
    const [titled, admits, completer] = await Promise.all([
      this.#titled(query),
      this.#admitter(query, typing || !text.trim()),
      query.unfinished && this.#completer(query, query.unfinished),
      ...rankedWords(query).map((words) => cluesOf(shards, words.filter(isFinished))),
    ]);
    const corrected = exact || titled.length ? text : await this.#correct(text, query);
    if (corrected !== text) return { ...(await this.search(corrected, { typing, exact: true })), corrected };

    const [clues, ...others] = await Promise.all(rankedWords(query).map((words) => cluesOf(shards, words)));
    const tally = new Tally(shards, [...clues, ...others.flat().map((clue) => ({ ...clue, isNeeded: false }))]);
    const { docs, matching } = select(tally, admits);
    return {
      docs: putFirst(titled, docs),
      matching,
      corrected: "",
      completions: completer?.(text, docs) ?? [],
      highlight: highlighter(this.#analyser, await this.#sought(query)),
    };
  }

  /**
   * @param {Query} query
   * @returns {Promise<Result>}
   */
  async #searchPassage(query) {
    const [titled, { similarTo }] = await Promise.all([
      this.#titled(query),
      lazy("passage"),
      this.#shards.commonWords(),
    ]);
    const { docs, sought } = await similarTo(this.#shards, this.#analyser, query.words);
    const highlight = highlighter(this.#analyser, sought);
    return { docs: putFirst(titled, docs), matching: "similar", corrected: "", completions: [], highlight };
  }

  /**
   * The documents whose whole title is the query.
   * @param {Query} query
   */
  async #titled({ words, required }) {
    const terms = words.map((word) => word.term);
    if (!terms.length || required.flat().some(({ kind }) => kind === "author" || kind === "name")) return [];
    const items = await this.#shards.items(terms.find((term) => !isStop(term)) ?? terms[0]);
    return unpackRising(items.get(`=${adler32(terms.join(" ")).toString(16)}`));
  }

  /**
   * Whether a document satisfies the query's operators.
   * @param {Query} query
   * @param {boolean} mayBeEmpty a query without words then admits all
   * @returns {Promise<(doc: number) => boolean>}
   */
  async #admitter(query, mayBeEmpty) {
    if (query.required.length || query.excluded.length) return (await lazy("operators")).admitter(this.#shards, query);
    return () => mayBeEmpty || query.words.length > 0;
  }

  /**
   * @param {Query} query
   * @param {QueryWord} unfinished
   */
  async #completer(query, unfinished) {
    const [{ completer }] = await Promise.all([lazy("completion"), this.#shards.wordsLike(unfinished.folded)]);
    return completer(this.#shards, this.#analyser, query, unfinished);
  }

  /**
   * The query with its misspelt words replaced.
   * @param {string} text
   * @param {Query} query
   */
  async #correct(text, query) {
    const words = plainWords(query);
    const mayBeTitle = words.length >= FEWEST_WORDS_OF_TITLE;
    const changes = words.map(async (word, place) => {
      const isName = mayBeTitle && /\p{Lu}/u.test(text.slice(word.start, word.end));
      const isPrefix = word.completions.some(({ term }) => term !== word.term);
      if (isName || isPrefix || isStop(word.term) || isUnspaced(word.term)) return [];
      const moved = await this.#rehyphenated(words[place - 1], word);
      const right = moved || (await this.#respelt(word, [words[place - 1], words[place + 1]]));
      return right ? [{ start: moved ? words[place - 1].start : word.start, end: word.end, right }] : [];
    });
    let corrected = "";
    let done = 0;
    for (const { start, end, right } of (await Promise.all(changes)).flat().sort((a, b) => a.start - b.start)) {
      if (start < done) continue;
      corrected += text.slice(done, start) + right;
      done = end;
    }
    return corrected + text.slice(done);
  }

  /**
   * Another place for the hyphen between two words that papers have joined but never as this pair; or "".
   * @param {QueryWord | undefined} first
   * @param {QueryWord} second
   */
  async #rehyphenated(first, second) {
    const shards = this.#shards;
    if (!first || !second.joined || isStop(first.term) || (await pairList(shards, first.term, second.term))) return "";
    if (!(await formLists(shards, second.joined)).length) return "";
    return (await lazy("spelling")).moveHyphen(shards, this.#analyser, first, second);
  }

  /**
   * The right spelling of a word that no paper has, or that the index lists as a slip; or "".
   * @param {QueryWord} word
   * @param {[QueryWord?, QueryWord?]} neighbours
   */
  async #respelt({ folded, term, compound }, neighbours) {
    const shards = this.#shards;
    const lists = await Promise.all([formLists(shards, term), compound ? formLists(shards, compound) : []]);
    if (lists.flat().length) return (await shards.items(term)).get(`?${folded}`) ?? "";
    const [{ correct }] = await Promise.all([lazy("spelling"), shards.wordsLike(folded), shards.commonWords()]);
    return correct(shards, this.#analyser, folded, neighbours);
  }

  /**
   * The runs of terms to highlight.
   * @param {Query} query
   */
  async #sought(query) {
    const tied = query.required.flat().filter(({ kind }) => kind !== "words");
    const runs = tied.map(({ words }) => words.map((word) => word.term));
    const words = plainWords(query);
    words.forEach((word, place) => {
      if (word.isBound) runs.push([words[place - 1].term, word.term]);
      else if (!isStop(word.term) && !words[place + 1]?.isBound) runs.push([word.term]);
      if (word.joined) runs.push([word.joined]);
      runs.push(...word.completions.map(({ term }) => [term]));
    });

    const terms = words.map((word) => word.term).filter((term) => !isStop(term));
    for (const term of terms) {
      for (const label of (await this.#shards.items(term)).keys()) {
        const [, said, meant] = label.match(/^~(.*)=(.*)/) ?? [];
        if (said && `,${terms},`.includes(`,${said},`)) runs.push(meant.split(","));
      }
    }
    return runs;
  }
}

/**
 * The runs of words that score: the loose ones first.
 * @param {Query} query
 */
const rankedWords = ({ loose, required }) => [
  loose,
  ...required.flat().flatMap(({ kind, words }) => (kind === "author" ? [] : [words])),
];

/**
 * @param {Tally} tally
 * @param {(doc: number) => boolean} admits
 * @returns {Pick<Result, "docs" | "matching">}
 */
function select(tally, admits) {
  const { found, needed, scores } = tally;
  const full = tally.docsWhere((doc) => found[doc] === needed && admits(doc));
  if (full.length >= ENOUGH_MATCHES || needed < FEWEST_WORDS_TO_RELAX)
    return { docs: tally.bestFirst(full), matching: "all" };

  const fewest = Math.max(2, LEAST_SHARE_OF_QUERY * needed);
  const near = tally.bestFirst(tally.docsWhere((doc) => found[doc] >= fewest && admits(doc)));
  const isClose = (/** @type {number} */ doc) =>
    found[doc] < needed && scores[doc] >= LEAST_SHARE_OF_BEST * scores[near[0]];
  const partial = near.filter(isClose).slice(0, MOST_PARTIAL_MATCHES);
  return { docs: tally.bestFirst([...full, ...partial]), matching: partial.length ? "some" : "all" };
}

/**
 * @param {number[]} first
 * @param {number[]} docs
 */
const putFirst = (first, docs) => (first.length ? [...new Set([...first, ...docs])] : docs);

/** @param {string} text */
function adler32(text) {
  const MODULUS = 65521;
  let [low, high] = [1, 0];
  for (const byte of new TextEncoder().encode(text)) {
    low = (low + byte) % MODULUS;
    high = (high + low) % MODULUS;
  }
  return high * 65536 + low;
}

/**
 * @typedef {object} LazyModules
 * @property {typeof import("./lazy/completion.js")} completion
 * @property {typeof import("./lazy/operators.js")} operators
 * @property {typeof import("./lazy/passage.js")} passage
 * @property {typeof import("./lazy/spelling.js")} spelling
 */

let failedImports = 0;

/**
 * Browsers remember a failed import, so a retry asks under a new address.
 * @template {keyof LazyModules} Name
 * @param {Name} name
 * @returns {Promise<LazyModules[Name]>}
 */
function lazy(name) {
  return import(`./lazy/${name}.js${failedImports ? `?retry=${failedImports}` : ""}`).catch((error) => {
    failedImports++;
    throw error;
  });
}
