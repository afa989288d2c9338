// Takes a search beyond the words typed: a Chinese one into English, and a question or a weak match to its meaning.

import { lazy } from "./loading.js";
import { parse } from "./query.js";
import { Tally, cluesOf } from "./rank.js";
import { isStop, isUnspaced } from "./terms.js";

/**
 * @typedef {import("./engine.js").Result} Result
 * @typedef {object} Searcher
 * @property {import("./shards.js").Shards} shards
 * @property {import("./terms.js").Analyser} analyser
 * @property {string[]} filters
 * @property {(text: string, options: {typing?: boolean, exact?: boolean}) => Promise<Result>} byWords
 */

const PAGE_OF_MATCHES = 10;
const MOST_KEYWORDS = 4;
// A paper stands out by its score, its lead over the next, or its share of the query's words and pairs.
const CLEAR_SCORE = 18;
const CLEAR_LEAD = 1.15;
const CLEAR_SHARE = 0.6;
const FIRST_FOR_TITLE = 3;

/**
 * @param {Searcher} searcher
 * @param {string} text
 * @param {boolean} typing
 * @returns {Promise<Result>}
 */
export async function beyondWords(searcher, text, typing) {
  const isChinese = /\p{Script=Han}/u.test(text);
  const [result, chinese] = await Promise.all([
    searcher.byWords(text, { typing }),
    isChinese && lazy("chinese"),
    isChinese && searcher.shards.file("glossary.txt"),
  ]);
  if (!chinese) return orByMeaning(searcher, text, result, false);
  return chinese.withEnglish(searcher, text, result, async (english, isPieced) =>
    orByMeaning(searcher, english, await searcher.byWords(english, { exact: true }), isPieced),
  );
}

/**
 * Fetches nothing more if the words match well.
 * @param {Searcher} searcher
 * @param {string} text
 * @param {Result} result by words
 * @param {boolean} isPieced it was put together from a glossary's terms, so it is not worded as papers are
 */
async function orByMeaning(searcher, text, result, isPieced) {
  const { shards, analyser, filters } = searcher;
  if (!shards.manifest.meaning || result.isNamed || result.matching === "similar") return result;
  const { loose, required, excluded } = parse(result.corrected || text, analyser, false, filters);
  if (!loose.length || required.length || excluded.length || loose.some(({ term }) => isUnspaced(term))) return result;

  const clues = await cluesOf(shards, loose);
  const words = new Tally(shards, clues);
  const phrase = new Tally(
    shards,
    clues.map((clue) => ({ ...clue, isNeeded: true })),
  );
  const [full, verbatim] = [words, phrase].map((own) => own.docsWhere((doc) => own.found[doc] === own.needed));
  const stopWords = loose.filter((word) => isStop(word.term) && !word.compound).length;
  if (verbatim.length >= (isPieced || stopWords > 1 ? PAGE_OF_MATCHES : 1)) return result;
  const opensOnVerb = words.needed > 2 && loose[0].folded.endsWith("ing"); // "making models smaller"
  const isQuestion = isPieced || stopWords > 0 || opensOnVerb || words.needed > MOST_KEYWORDS;
  if (!isQuestion && full.length >= PAGE_OF_MATCHES) return result;

  const [best, next] = result.docs;
  const standsOut =
    words.scores[best] > Math.min(CLEAR_SCORE, CLEAR_LEAD * (words.scores[next] ?? 0)) ||
    phrase.found[best] >= CLEAR_SHARE * phrase.needed;
  const isInTitleCase = !isPieced && 2 * (text.match(/\s\p{Lu}\p{Ll}/gu)?.length ?? 0) >= words.needed;
  if (isInTitleCase && standsOut) return result;
  const leading = isInTitleCase ? FIRST_FOR_TITLE : Number(standsOut && !isPieced);
  const first = isQuestion ? result.docs.slice(0, leading) : words.bestFirst(full);
  return (await lazy("meaning")).byMeaning(searcher, text, result, { first, last: words.bestFirst(full) });
}
