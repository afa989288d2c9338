// Puts a Chinese query into English, term by term, and searches in both languages.

import { isUnspaced } from "../terms.js";

/**
 * @typedef {import("../engine.js").Result} Result
 * @typedef {import("../terms.js").Analyser} Analyser
 * @typedef {{typed: string, english?: string}} Piece `english` is "" for a word to ignore, and absent if unknown
 */

const CHUNK = /\S*?["“][^"“”]*["”]|\S+/g;
const IS_EXACT = /["“]|^-?[a-z]+[:：]/i;
const LONGEST_TERM = 16; // in characters
// The cheapest way to cut a run of characters wins. One character alone is often half of an unknown word.
const COST_OF_TERM = 1;
const COST_OF_CHARACTER = 1.2;
const COST_OF_UNKNOWN = 1.6;
const LEAST_SHARE_KNOWN = 0.5;

/**
 * @param {import("../questions.js").Searcher} searcher
 * @param {string} text
 * @param {Result} asTyped the papers that have the Chinese words themselves
 * @param {(english: string, isPieced: boolean) => Promise<Result>} search
 * @returns {Promise<Result>}
 */
export async function withEnglish({ shards, analyser }, text, asTyped, search) {
  const { english, pieces } = translate(await shards.file("glossary.txt"), analyser, text);
  const known = pieces.filter((piece) => piece.english && piece.english !== piece.typed);
  const unknown = pieces.flatMap((piece) => (piece.english === undefined ? [piece.typed] : []));
  const knownLength = known.reduce((sum, { typed }) => sum + (typed.length > 1 ? typed.length : 0.5), 0);
  const isKnown = knownLength >= LEAST_SHARE_KNOWN * (knownLength + unknown.join("").length);
  if (!pieces.length || !english || !isKnown) return asTyped;

  const translated = await search(english, pieces.length > 1);
  const [own, others] = [asTyped.docs, translated.docs];
  const inTurn = Array.from({ length: Math.max(own.length, others.length) }, (_, rank) => [own[rank], others[rank]]);
  let docs = inTurn.flat();
  if (asTyped.matching === "some") docs = [...others, ...own];
  else if (unknown.length || asTyped.isNamed) docs = [...own, ...others];
  return {
    ...(others.length ? translated : asTyped),
    docs: [...new Set(docs.filter((doc) => doc !== undefined))],
    corrected: "",
    completions: [],
    translation: { english, unknown },
    highlight: (shown) => [...asTyped.highlight(shown), ...translated.highlight(shown)].sort((a, b) => a[0] - b[0]),
  };
}

/**
 * What is quoted or tied to a field stays as typed.
 * @param {Map<string, string>} glossary
 * @param {Analyser} analyser
 * @param {string} text
 */
function translate(glossary, analyser, text) {
  /** @type {Piece[]} */
  const pieces = [];
  const chunks = text.match(CHUNK) ?? [];
  const translated = chunks.map((chunk, place) => {
    if (IS_EXACT.test(chunk) || ![...chunk].some(isUnspaced)) return chunk;
    const own = cut(glossary, analyser, chunk);
    pieces.push(...own);
    const english = [...new Set(own.flatMap((piece) => piece.english || []))].join(" ");
    const minus = chunk.startsWith("-") ? "-" : "";
    const isOperand = minus || ["OR", "NOT"].includes(chunks[place - 1]) || chunks[place + 1] === "OR";
    return isOperand ? `${minus}"${english || chunk.slice(minus.length)}"` : english;
  });
  return { english: translated.filter(Boolean).join(" "), pieces };
}

/**
 * Cuts text without spaces into the glossary's terms, words in other scripts, and unknown runs.
 * @param {Map<string, string>} glossary
 * @param {Analyser} analyser
 * @param {string} text
 */
function cut(glossary, analyser, text) {
  const words = analyser.words(text);
  /** @type {{cost: number, from: number, english?: string}[]} the best cut of the words before each place */
  const best = [{ cost: 0, from: 0 }];
  words.forEach((word, last) => {
    const asWritten = isUnspaced(word.folded) ? undefined : text.slice(word.start, word.end);
    let choice = { cost: best[last].cost + COST_OF_UNKNOWN, from: last, english: asWritten };
    let term = "";
    for (let from = last; from >= 0 && term.length < LONGEST_TERM; from--) {
      term = words[from].folded + term;
      const cost = best[from].cost + (from < last ? COST_OF_TERM : COST_OF_CHARACTER);
      if (glossary.has(term) && cost < choice.cost) choice = { cost, from, english: glossary.get(term) };
    }
    best.push(choice);
  });

  /** @type {Piece[]} */
  const pieces = [];
  for (let end = words.length; end; end = best[end].from) {
    const { from, english } = best[end];
    const typed = text.slice(words[from].start, words[end - 1].end);
    const next = pieces.at(-1);
    if (next && english === undefined && next.english === undefined) next.typed = typed + next.typed;
    else pieces.push({ typed, english });
  }
  return pieces.reverse();
}
