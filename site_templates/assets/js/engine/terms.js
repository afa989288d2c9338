// Text to words and words to terms. language/words.py and search/terms.py do the same at build time.

import { stem } from "./lunr.js";

/**
 * @typedef {object} Word
 * @property {string} folded in lower case, without accents
 * @property {string} term what the index files it under
 * @property {number} start
 * @property {number} end
 */

const UNSPACED = "\\u3040-\\u30fa\\u30fc\\u3400-\\u9fff\\u{20000}-\\u{3ffff}"; // Chinese and Japanese: a word a character
const LETTER = `(?:(?![${UNSPACED}])[\\p{L}\\p{N}])`;
const ACCENT = "[\\u0300-\\u036f]";
const INNER_MARK = `(?:${ACCENT}+|(?<=[0-9])\\.(?=[0-9]))`;
const ENDING = `(?:\\+\\+|(?<=(?<!${LETTER})[CFcf])#)`;
const WORD = new RegExp(`${LETTER}+(?:${INNER_MARK}${LETTER}*)*${ENDING}?|[${UNSPACED}]`, "gu");
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const HYPHEN = /^[-\u2010\u2011\u2013]$/;
const DROPPED = new RegExp(`${ACCENT}|\\s`, "g");
/** @type {Record<string, string>} */
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };

/** @param {string} word */
export const isUnspaced = (word) => IS_UNSPACED.test(word);

/** @param {string} term */
export const isStop = (term) => term.startsWith("_");

/** @param {string} word */
export function fold(word) {
  const bare = word.normalize("NFKD").toLowerCase().replace(DROPPED, "");
  return bare.replace(/[^a-z]/g, (letter) => PLAIN_LETTERS[letter] ?? letter).normalize("NFC") || word;
}

/** @param {string} folded */
function singular(folded) {
  if (!/...s$/u.test(folded) || /(?:ss|...us|thus|plus|sis|bias|news)$/u.test(folded)) return folded;
  return folded.replace(/(?<=..)ies$/u, "y").replace(/(?<=ss|x|sh|oach|tch|rch|bias)es$|s$/, "");
}

/**
 * What tells "generalization" from "generation": the rest of the singular, after the stem.
 * @param {{folded: string, term: string}} word
 */
export const endingOf = ({ folded, term }) => singular(folded).slice(term.length);

export class Analyser {
  /** @param {string[]} stopWords */
  constructor(stopWords) {
    this.stopWords = new Set(stopWords);
  }

  /** @param {string} folded */
  termOf(folded) {
    if (this.stopWords.has(folded)) return `_${folded}`;
    return /^[a-z]+$/.test(folded) ? stem(folded) : folded;
  }

  /**
   * @param {string} text
   * @returns {Word[]}
   */
  words(text) {
    return Array.from(text.matchAll(WORD), ({ 0: word, index: start }) => {
      const folded = fold(word);
      return { folded, term: this.termOf(folded), start, end: start + word.length };
    });
  }

  /**
   * The term that two words of a text make together if a hyphen joins them, or "".
   * @param {string} text
   * @param {Word | undefined} first
   * @param {Word} second
   */
  joined(text, first, second) {
    const isCompound = first && HYPHEN.test(text.slice(first.end, second.start));
    if (!isCompound || (/\d$/.test(first.folded) && /^\d/.test(second.folded))) return "";
    return this.termOf(first.folded + second.folded);
  }
}

/**
 * A function that finds the words of a text that match a query.
 * @param {Analyser} analyser
 * @param {string[][]} sought runs of terms; one without stop words also matches with stop words inside it
 * @returns {(text: string) => [number, number][]} sorted ranges that do not overlap
 */
export function highlighter(analyser, sought) {
  const singles = new Set(sought.flatMap((run) => (run.length === 1 ? run : [])));
  const runs = sought.filter((run) => run.length > 1);
  return (text) => {
    const words = analyser.words(text);
    const content = words.filter((word) => !isStop(word.term));
    /** @type {Set<Word>} */
    const marked = new Set();
    words.forEach((word, place) => {
      const unversioned = word.term.replace(/(?<=^[a-z]{2,})(?:[0-9].*|\+\+)$/, "");
      if (singles.has(word.term) || singles.has(analyser.termOf(unversioned))) marked.add(word);
      if (singles.has(analyser.joined(text, words[place - 1], word))) marked.add(words[place - 1]).add(word);
    });
    for (const run of runs) {
      const searched = run.some(isStop) ? words : content;
      searched.forEach((_, start) => {
        if (run.every((term, step) => searched[start + step]?.term === term)) {
          for (const word of searched.slice(start, start + run.length)) marked.add(word);
        }
      });
    }
    /** @type {[number, number][]} */
    const ranges = [];
    for (const { start, end } of words.filter((word) => marked.has(word))) {
      const last = ranges.at(-1);
      if (last?.[1] === start) last[1] = end;
      else ranges.push([start, end]);
    }
    return ranges;
  };
}
