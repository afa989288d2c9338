// Ranks papers by how close they are in meaning to a query. docs/measurements.md gives the method.

import { Tally, cluesOf } from "../rank.js";
import { parse } from "../query.js";
import { isStop } from "../terms.js";
import { blend, closeness, landmarks, papersIn, wordVector } from "./vectors.js";

/**
 * @typedef {import("../engine.js").Result} Result
 * @typedef {import("../questions.js").Searcher} Searcher
 * @typedef {import("../shards.js").Shards} Shards
 * @typedef {import("../terms.js").Word} Word
 */

const SHORTEST_MENDED = 7; // a shorter word that no paper has is more often an everyday one than a slip
const LEAST_SHARE_KNOWN = 0.5;
const CLUSTERS_READ = 10;
const TOPIC_TEMPERATURE = 0.06;
const WEIGHT_OF_TOPICS = 0.25;
// Vectors learned from one catalogue are weaker than the shipped ones, and make more things look alike.
const SHIPPED = { weightOfWords: 0.1, leastCloseness: 0.36, leastShareOfBest: 0.5 };
const FROM_CATALOGUE = { weightOfWords: 1.5, leastCloseness: 0.42, leastShareOfBest: 0.4 };
const FIRST_PAGE = 10;
const MOST_RESULTS = 100;
const MOST_TOPICS = 3;
const LEAST_ODDS_OF_TOPIC = 0.4;

/**
 * @param {Searcher} searcher
 * @param {string} typed
 * @param {Result} byWords stands, if the query's meaning is not known
 * @param {{first: number[], last: number[]}} kept matches of its words, to go before and after the rest
 * @returns {Promise<Result>}
 */
export async function byMeaning(searcher, typed, byWords, { first, last }) {
  const { shards, analyser } = searcher;
  const [text, places] = await Promise.all([meantText(searcher, typed, byWords.corrected), landmarks(shards)]);
  const words = parse(text, analyser, false).loose;
  const [query, clues] = await Promise.all([queryVector(shards, words, places.emptyStems), cluesOf(shards, words)]);
  if (!query.knowsLastWord) {
    const completed = await searcher.byWords(typed, { typing: true, exact: true });
    if (completed.matching === "all" && completed.docs.length && completed.completions.length) return byWords;
  }
  const tally = new Tally(shards, clues);
  const matches = tally.bestFirst(tally.docsWhere((doc) => tally.found[doc] > 0)).slice(0, MOST_RESULTS);
  const firstMatches = matches.slice(0, FIRST_PAGE);
  const isOtherField = 2 * firstMatches.filter((doc) => places.unplaced.has(doc)).length > firstMatches.length;
  if (isOtherField) return byWords;

  const corrected = text === typed ? "" : text;
  const found = query.vector && (await closest(shards, query.vector, query.familiarity, places, tally, matches));
  const isGuesswork = byWords.corrected !== corrected;
  const asMeant = isGuesswork ? { ...(await searcher.byWords(text, { exact: true })), corrected } : byWords;
  // Partial matches of words that were never typed are no answer.
  if (!found) return byWords.matching === "some" ? asMeant : byWords;
  const docs = [...new Set([...(isGuesswork ? [] : first), ...found.docs, ...(isGuesswork ? [] : last)])];
  return { ...asMeant, docs, matching: "meaning", topics: found.topics, completions: byWords.completions };
}

/**
 * The query with only those corrections that mend a long word which has no meaning.
 * @param {Searcher} searcher
 * @param {string} typed
 * @param {string} corrected
 */
async function meantText({ shards, analyser }, typed, corrected) {
  const [before, after] = [typed, corrected].map((text) => analyser.words(text));
  const known = await Promise.all(before.map(({ term }) => isStop(term) || wordVector(shards, [term])));
  if (before.length !== after.length) return typed;
  return before.reduceRight((text, { folded, start, end }, place) => {
    const isSlip = !known[place] && folded.length >= SHORTEST_MENDED && folded !== after[place].folded;
    return isSlip ? text.slice(0, start) + after[place].folded + text.slice(end) : text;
  }, typed);
}

/**
 * @param {Shards} shards
 * @param {Word[]} words
 * @param {Set<string>} emptyStems
 */
async function queryVector(shards, words, emptyStems) {
  const isEmpty = (/** @type {string} */ term) => isStop(term) || emptyStems.has(term) || !/\p{L}/u.test(term);
  const terms = words.map((word) => word.term);
  const singles = [...new Set(terms)].map((term) => [term]);
  const pairs = terms.slice(1).map((term, before) => [terms[before], term]);
  const vectorsOf = (/** @type {string[][]} */ runs) =>
    Promise.all(runs.filter((run) => !run.some(isEmpty)).map((run) => wordVector(shards, run)));
  const [ofSingles, ofPairs] = await Promise.all([singles, pairs].map(vectorsOf));
  const shareKnown = ofSingles.filter(Boolean).length / ofSingles.length;
  const familiarity = ofSingles.reduce((sum, own) => sum + (own?.familiarity ?? 0), 0) / ofSingles.length;
  // A reader's rarest word is less surely the subject than an author's is.
  const parts = [...ofSingles, ...ofPairs].flatMap((part) => (part ? { ...part, weight: Math.sqrt(part.weight) } : []));
  const vector = shareKnown > LEAST_SHARE_KNOWN ? blend(parts) : undefined;
  return { vector, familiarity, knowsLastWord: Boolean(ofSingles.at(-1)) };
}

/**
 * The best papers and the topics that led to them; nothing, if no paper is close.
 * @param {Shards} shards
 * @param {Float32Array} query
 * @param {number} familiarity of its words
 * @param {Awaited<ReturnType<typeof landmarks>>} places
 * @param {Tally} tally of its words
 * @param {number[]} matches the best of that tally
 */
async function closest(shards, query, familiarity, { clusters, topics }, tally, matches) {
  const { weightOfWords, leastCloseness, leastShareOfBest } = shards.manifest.meaning?.isFromCatalogue
    ? FROM_CATALOGUE
    : SHIPPED;
  const nearness = topics.map((topic) => closeness(query, topic));
  const nearest = Math.max(...nearness);
  const odds = nearness.map((near) => Math.exp((near - nearest) / TOPIC_TEMPERATURE));
  const aim = blend([{ vector: query, weight: 1 }, ...topics.map((vector, n) => ({ vector, weight: odds[n] }))]);
  const chosen = highestFirst(clusters.map((centre) => closeness(aim, centre))).slice(0, CLUSTERS_READ);
  const papers = (await Promise.all(chosen.map((cluster) => papersIn(shards, cluster)))).flat();
  const cosines = papers.map(({ vector }) => closeness(query, vector));
  if (Math.max(nearest, ...cosines) * familiarity < leastCloseness) return undefined;

  const scores = new Map(matches.map((doc) => [doc, 0]));
  papers.forEach(({ doc, tags }, n) => {
    const onTopic = tags.reduce((sum, [topic, score]) => sum + odds[topic] * score, 0);
    scores.set(doc, cosines[n] + WEIGHT_OF_TOPICS * onTopic);
  });
  const byWords = (/** @type {number} */ doc) => (weightOfWords * tally.scores[doc]) / (tally.scores[matches[0]] ?? 1);
  const ranked = Array.from(scores, ([doc, score]) => ({ doc, score: score + byWords(doc) }));
  ranked.sort((a, b) => b.score - a.score || a.doc - b.doc);
  const bar = leastShareOfBest * ranked[0].score;
  const docs = ranked.flatMap(({ doc, score }) => (score >= bar ? doc : [])).slice(0, MOST_RESULTS);

  const firstPage = docs.slice(0, FIRST_PAGE);
  const shown = new Set(papers.flatMap(({ doc, tags }) => (firstPage.includes(doc) ? tags.map(([n]) => n) : [])));
  const taken = highestFirst(odds).filter((topic) => odds[topic] >= LEAST_ODDS_OF_TOPIC && shown.has(topic));
  return { docs, topics: taken.slice(0, MOST_TOPICS) };
}

/**
 * The places of the values.
 * @param {number[]} values
 */
const highestFirst = (values) => [...values.keys()].sort((a, b) => values[b] - values[a]);
