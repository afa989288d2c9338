// Completes the word that is being typed.

import { formLists, pairList } from "../rank.js";
import { isStop } from "../terms.js";

/**
 * @typedef {import("../query.js").Completion} Completion
 * @typedef {import("../shards.js").Shards} Shards
 * @typedef {import("../terms.js").Analyser} Analyser
 */

const MOST_SEARCHED = 10;
const MOST_OFFERED = 6;

/**
 * Lets the unfinished word stand for its completions.
 * @param {Shards} shards
 * @param {Analyser} analyser
 * @param {import("../query.js").Query} query
 * @param {import("../query.js").QueryWord} unfinished
 * @returns {Promise<(text: string, docs: number[]) => string[]>} given the matches, the whole queries to offer
 */
export async function completer(shards, analyser, query, unfinished) {
  const completions = await commonest(shards, analyser, unfinished.folded);
  /** @type {(text: string, offered: Completion[]) => string[]} */
  const asQueries = (text, offered) =>
    offered
      .filter(({ folded }) => folded !== unfinished.folded)
      .slice(0, MOST_OFFERED)
      .map(({ folded }) => text.slice(0, unfinished.start) + folded);
  if (!query.loose.includes(unfinished)) return (text) => asQueries(text, completions);

  unfinished.completions = completions;
  const before = query.loose.findLast((word) => word !== unfinished && !isStop(word.term));
  const choices = await Promise.all(
    completions.map(async (completion) => {
      const { term } = completion;
      const [lists, pair] = await Promise.all([
        formLists(shards, term),
        before ? pairList(shards, before.term, term) : "",
      ]);
      return { ...completion, lists, pairSize: pair.length };
    }),
  );
  choices.sort((a, b) => b.pairSize - a.pairSize);

  return (text, docs) => {
    const matches = new Set(docs);
    const fruitful = choices.filter(({ lists }) => {
      let isFound = false;
      for (const { packed } of lists) shards.eachPosting(packed, (doc) => (isFound ||= matches.has(doc)));
      return isFound;
    });
    return asQueries(text, fruitful);
  };
}

/**
 * The commonest words that begin with a prefix, one for each term.
 * @param {Shards} shards
 * @param {Analyser} analyser
 * @param {string} prefix
 */
async function commonest(shards, analyser, prefix) {
  const words = [...(await shards.wordsLike(prefix))].filter(([word]) => word.startsWith(prefix));
  /** @type {Map<string, Completion>} */
  const byTerm = new Map();
  for (const [folded] of words.sort(([a, aCount], [b, bCount]) => +bCount - +aCount || a.length - b.length)) {
    const term = analyser.termOf(folded);
    if (!byTerm.has(term)) byTerm.set(term, analyser.formOf(folded));
    if (byTerm.size === MOST_SEARCHED) break;
  }
  return [...byTerm.values()];
}
