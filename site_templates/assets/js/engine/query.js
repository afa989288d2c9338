// A query's syntax. Nothing is an error: what is not an operator is text.

import { isStop, isUnspaced } from "./terms.js";

/**
 * @typedef {import("./terms.js").Form} Completion
 *
 * @typedef {object} Surroundings
 * @property {string} joined the term that a word makes with the one before, across a hyphen
 * @property {string} compound the same, with the word before or after
 * @property {boolean} isBound it is a Chinese character straight after another; such pairs stand in for words
 * @property {boolean} opensSentence
 * @property {Completion[]} completions words that it also stands for, while it is being typed
 * @typedef {import("./terms.js").Word & Surroundings} QueryWord
 *
 * @typedef {object} Part
 * @property {"words" | "phrase" | "title" | "author" | "name" | "filter"} kind
 * @property {string} field what stands before its colon, in lower case; or ""
 * @property {string} text
 * @property {boolean} quoted
 * @property {QueryWord[]} words
 *
 * @typedef {object} Query
 * @property {QueryWord[]} words all of them, whatever their role, and the operators' own
 * @property {QueryWord[]} wanted those that are neither excluded nor an operator
 * @property {boolean} mayBeProse its operators are such as a title could hold by chance
 * @property {QueryWord[]} loose those under no operator
 * @property {Part[][]} required a match has one part from each group
 * @property {Part[]} excluded
 * @property {QueryWord} [unfinished] the word being typed; it is among `loose` only if it says enough to narrow by
 * @property {boolean} isPassage it is too long to be anything but pasted prose
 */

const TEXT_FIELDS = ["title", "author", "name"];
const MINUS = '-(?=[\\p{L}\\p{N}"“])|NOT\\s+-?(?=\\S)';
const VALUE = '["“]([^"“”]*)["”]|["“]?[^\\s"“]+';
const SENTENCE_END = /[.;!?。；！？]/;
const LONGEST_TITLE = 30; // in words; two Chinese characters count as one

/**
 * @param {string} text
 * @param {import("./terms.js").Analyser} analyser
 * @param {boolean} typing
 * @param {string[]} [filters] the keys of the filters, each of which is a field too
 * @returns {Query}
 */
export function parse(text, analyser, typing, filters = []) {
  const words = readWords(text, analyser);
  const field = fieldPattern([...TEXT_FIELDS, ...filters]);
  const length = words.reduce((sum, word) => sum + (isUnspaced(word.term) ? 0.5 : 1), 0);
  if (length > LONGEST_TITLE && !new RegExp(` OR |(?<!\\S)-?(?:${field})(?<!\\s)`, "u").test(text)) {
    return { words, wanted: words, loose: words, required: [], excluded: [], isPassage: true, mayBeProse: false };
  }

  const { groups, excluded, mayBeProse } = readParts(text, words, field);
  const wanted = groups.flat().flatMap((part) => part.words);
  const isLoose = (/** @type {Part[]} */ group) => group.length === 1 && group[0].kind === "words";
  const loose = groups.filter(isLoose).flatMap(([part]) => part.words);
  const required = groups.filter((group) => !isLoose(group));

  const last = loose.at(-1);
  const unfinished = typing && last?.end === text.length && !isUnspaced(last.term) ? last : undefined;
  if (unfinished) {
    if (/^\p{L}$/u.test(unfinished.folded) || (isStop(unfinished.term) && words.length > 1)) loose.pop();
  } else if (loose.length && !required.length && loose.every((word) => isStop(word.term))) {
    required.push([{ kind: "phrase", field: "", text, quoted: false, words: loose.splice(0) }]);
  }
  return { words, wanted, loose, required, excluded, unfinished, isPassage: false, mayBeProse };
}

/**
 * A field's name and colon. A space may follow at the start or in lower case, but not as in "Stay on Topic: A Study".
 * @param {string[]} names
 */
function fieldPattern(names) {
  const literal = (/** @type {string} */ name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const inAnyCase = (/** @type {string} */ name) => literal(name).replace(/[a-z]/g, (c) => `[${c}${c.toUpperCase()}]`);
  const [lower, any] = [literal, inAnyCase].map((spell) => names.map((name) => spell(name.toLowerCase())).join("|"));
  return `(?:${any})[:：](?=\\S)|(?:${lower}|(?<=^\\s*)(?:${any}))[:：]\\s+(?=\\S)`;
}

/**
 * The words that are neither quoted, excluded nor tied to a field.
 * @param {Query} query
 */
export const plainWords = ({ loose, required }) => [
  ...loose,
  ...required.flat().flatMap((part) => (part.kind === "words" ? part.words : [])),
];

/**
 * @param {string} text
 * @param {QueryWord[]} words
 * @param {string} fieldName a pattern
 */
function readParts(text, words, fieldName) {
  /** @type {Part[][]} */
  const groups = [];
  /** @type {Part[]} */
  const excluded = [];
  let isAlternative = false;
  let mayBeProse = false;
  const pattern = new RegExp(`(${MINUS})?(${fieldName})?(?:${VALUE})`, "gu");
  for (const { 0: whole, 1: minus = "", 2: label = "", 3: quoted, index } of text.matchAll(pattern)) {
    const start = index + minus.length + label.length;
    const field = label.trimEnd().slice(0, -1).toLowerCase();
    mayBeProse ||= /\s/.test(minus + label);
    const own = words.filter((word) => word.start >= start && word.start < index + whole.length);
    const plain = quoted === undefined && !minus ? "words" : "phrase";
    const kind = /** @type {Part["kind"]} */ (TEXT_FIELDS.includes(field) ? field : field ? "filter" : plain);
    const part = { kind, field, text: quoted ?? whole.slice(start - index), quoted: quoted !== undefined, words: own };
    if (whole === "OR" && groups.length) {
      isAlternative = true;
    } else if (own.length) {
      if (minus) excluded.push(part);
      else if (isAlternative) groups.at(-1)?.push(part);
      else groups.push([part]);
      isAlternative = false;
    }
  }
  return { groups, excluded, mayBeProse };
}

/**
 * @param {string} text
 * @param {import("./terms.js").Analyser} analyser
 * @returns {QueryWord[]}
 */
function readWords(text, analyser) {
  const words = analyser.words(text);
  const joins = words.map((word, place) => analyser.joined(text, words[place - 1], word));
  return words.map((word, place) => {
    const previous = words[place - 1];
    return {
      ...word,
      joined: joins[place],
      compound: joins[place] || joins[place + 1] || "",
      isBound: previous?.end === word.start && isUnspaced(previous.term) && isUnspaced(word.term),
      opensSentence: SENTENCE_END.test(text.slice(previous?.end, word.start)),
      completions: [],
    };
  });
}
