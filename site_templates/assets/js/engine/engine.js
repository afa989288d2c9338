// The query engine: a query in, document numbers out. docs/measurements.md says how it ranks.

import { lazy } from "./loading.js";
import { parse, plainWords } from "./query.js";
import { beyondWords } from "./questions.js";
import { Tally, cluesOf } from "./rank.js";
import { Shards, unpackRising } from "./shards.js";
import { Analyser, highlighter, isStop } from "./terms.js";
import { FEWEST_WORDS_OF_TITLE, mendTypos } from "./typos.js";

/**
 * @typedef {import("./shards.js").Manifest} Manifest
 * @typedef {import("./query.js").Query} Query
 * @typedef {import("./query.js").QueryWord} QueryWord
 * @typedef {object} Fields the filters, as operators such as `year:2024`
 * @property {string[]} keys
 * @property {(key: string) => Promise<{names: string[], docs: number[]}[]>} valuesOf
 * @typedef {object} Result
 * @property {number[]} docs every match, best first; for a blank query, every document in order
 * @property {"all" | "some" | "similar" | "meaning"} matching whether they have all the words or only some, or are
 *   like a passage, or close in meaning
 * @property {boolean} [isNamed] the query is the title or an author of the first
 * @property {number[]} [topics] what the query was taken to mean
 * @property {{english: string, unknown: string[]}} [translation] of a Chinese query, and the parts that it leaves out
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

const TEX = /\\\S|\$.+\$|[_^]\{/;

/**
 * @param {Manifest} manifest
 * @param {(name: string) => Promise<string>} load fetches an index file's text, and rejects on failure
 * @param {Fields} [fields]
 */
export const createEngine = (manifest, load, fields = { keys: [], valuesOf: async () => [] }) =>
  new Engine(manifest, load, fields);

class Engine {
  #shards;
  #analyser;
  #fields;

  /**
   * @param {Manifest} manifest
   * @param {(name: string) => Promise<string>} load
   * @param {Fields} fields
   */
  constructor(manifest, load, fields) {
    this.#fields = fields;
    this.#shards = new Shards(manifest, load);
    this.#analyser = new Analyser(manifest.stopWords.split(" "), manifest.respellings);
  }

  /**
   * @param {string} text
   * @param {{typing?: boolean, exact?: boolean}} [options] the last word may be unfinished; correct no typos
   * @returns {Promise<Result>}
   */
  search(text, { typing = false, exact = false } = {}) {
    const byWords = this.#byWords.bind(this);
    const searcher = { shards: this.#shards, analyser: this.#analyser, filters: this.#fields.keys, byWords };
    return exact ? byWords(text, { typing, exact }) : beyondWords(searcher, text, typing);
  }

  /** @type {import("./questions.js").Searcher["byWords"]} */
  async #byWords(text, { typing = false, exact = false }) {
    if (TEX.test(text)) text = (await lazy("tex")).withoutTex(text);
    const query = parse(text, this.#analyser, typing, this.#fields.keys);
    if (query.isPassage) return this.#searchPassage(query);
    if (query.mayBeProse && query.words.length >= FEWEST_WORDS_OF_TITLE && (await this.#titled(query.words)).length) {
      return this.#byWords(text.toLowerCase().replace(/[:：]/g, " "), { typing, exact });
    }

    // All that a correctly spelled query needs is asked for here, at once.
    const shards = this.#shards;
    const isFinished = (/** @type {QueryWord} */ word) => word !== query.unfinished;
    const [wholeTitles, { admits, phrases }, completer] = await Promise.all([
      this.#wholeTitles(query),
      this.#operators(query, typing || !text.trim()),
      query.unfinished && this.#completer(query, query.unfinished),
      ...rankedWords(query).map((words) => cluesOf(shards, words.filter(isFinished))),
    ]);
    const corrected = exact || wholeTitles.length ? text : await mendTypos(this.#shards, this.#analyser, text, query);
    if (corrected !== text) return { ...(await this.#byWords(corrected, { typing, exact: true })), corrected };

    const [clues, ...others] = await Promise.all(rankedWords(query).map((words) => cluesOf(shards, words)));
    const tally = new Tally(shards, [...clues, ...others.flat().map((clue) => ({ ...clue, isNeeded: false }))]);
    const { docs, matching } = select(tally, admits);
    const titled = tally.bestFirst(wholeTitles.filter(admits));
    const named = [...titled, ...(await this.#byAuthor(query, docs))];
    return {
      docs: putFirst(named, docs),
      isNamed: named.length > 0,
      matching,
      corrected: "",
      completions: completer?.(text, docs) ?? [],
      highlight: highlighter(this.#analyser, await this.#sought(query), phrases),
    };
  }

  /**
   * @param {Query} query
   * @returns {Promise<Result>}
   */
  async #searchPassage(query) {
    const [titled, { similarTo }] = await Promise.all([
      this.#titled(query.words),
      lazy("passage"),
      this.#shards.commonWords(),
    ]);
    const { docs, sought } = await similarTo(this.#shards, this.#analyser, query.words);
    const highlight = highlighter(this.#analyser, sought);
    return { docs: putFirst(titled, docs), matching: "similar", corrected: "", completions: [], highlight };
  }

  /**
   * The documents whose whole title is what the query asks for. A title may hold an OR.
   * @param {Query} query
   */
  async #wholeTitles({ words, wanted, required, excluded }) {
    const parts = required.flat();
    const tied = parts.flatMap(({ kind, field, words }) => (field && kind !== "title" ? words : []));
    const hasOperators = excluded.length || parts.some(({ field }) => field);
    return this.#titled(hasOperators ? wanted.filter((word) => !tied.includes(word)) : words);
  }

  /**
   * Those of the matches that are by an author whom the query names, where the name has a stop word such as An or He.
   * Namesakes in the other order come second.
   * @param {Query} query
   * @param {number[]} docs
   */
  async #byAuthor({ wanted, loose, required }, docs) {
    const terms = wanted.map((word) => word.term);
    if (!terms.some(isStop)) return [];
    // Each of these has been fetched already.
    const heads = terms.every(isStop) ? terms.slice(0, 1) : rankedWords({ loose, required }).flat().map((w) => w.term);
    const lists = await Promise.all(
      heads.filter((term) => heads.length === 1 || !isStop(term)).map((term) => this.#shards.items(term)),
    );
    const names = lists.flatMap((items) => [...items].filter(([label]) => label.startsWith("@")));
    return [0, -1].flatMap((first) => {
      const own = names.flatMap(([label, packed]) => {
        const name = label.slice(1).split(",");
        return `,${terms},`.includes(`,${[...name.splice(first), ...name]},`) ? unpackRising(packed) : [];
      });
      return docs.filter((doc) => own.includes(doc));
    });
  }

  /**
   * The documents whose whole title is these words.
   * @param {QueryWord[]} words
   */
  async #titled(words) {
    const terms = words.map((word) => word.term);
    if (!terms.length) return [];
    const items = await this.#shards.items(terms.find((term) => !isStop(term)) ?? terms[0]);
    return unpackRising(items.get(`=${adler32(terms.join(" ")).toString(16)}`));
  }

  /**
   * Whether a document satisfies the query's operators, and the phrases that they ask for.
   * @param {Query} query
   * @param {boolean} mayBeEmpty a query without words then admits all
   * @returns {Promise<{admits: (doc: number) => boolean, phrases: Set<string>[][]}>}
   */
  async #operators(query, mayBeEmpty) {
    if (!query.required.length && !query.excluded.length) {
      return { admits: () => mayBeEmpty || query.words.length > 0, phrases: [] };
    }
    const context = { shards: this.#shards, analyser: this.#analyser, fields: this.#fields };
    return (await lazy("operators")).applyOperators(context, query);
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
   * The runs of terms to highlight.
   * @param {Query} query
   */
  async #sought(query) {
    const tied = query.required.flat().filter(({ kind }) => kind === "author" || kind === "name");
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
 * @param {Pick<Query, "loose" | "required">} query
 */
const rankedWords = ({ loose, required }) => [
  loose,
  ...required.flat().flatMap(({ kind, words }) => (kind === "author" || kind === "filter" ? [] : [words])),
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
