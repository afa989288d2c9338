// Fetches and reads index files. docs/architecture.md describes them.

/**
 * @typedef {object} Manifest
 * @property {number} count of documents
 * @property {string} bounds where each shard after the first begins
 * @property {string} stopWords
 * @property {number} wordFiles
 * @property {number} stride positions a document
 * @property {number} titleSpan how many of those are its title's
 * @property {number} lowestLogit
 * @property {number} logitStep
 *
 * @typedef {Map<string, string>} Items all that is filed under one term, by label
 */

const FIRST_LINE = "paperhall";
const LEVELS = 32;
const LEADING_BASE = 62;
const LAST_ZERO = "!".charCodeAt(0);

/**
 * Calls back with each packed number's leading digits and its last digit.
 * @param {string} packed
 * @param {(leading: number, last: number) => void} visit
 */
function unpack(packed, visit) {
  let leading = 0;
  for (let place = 0; place < packed.length; place++) {
    const digit = packed.charCodeAt(place) - LAST_ZERO;
    if (digit >= LEVELS) {
      leading = leading * LEADING_BASE + digit - LEVELS;
    } else {
      visit(leading, digit);
      leading = 0;
    }
  }
}

/** A rising list of documents or positions. */
export function unpackRising(packed = "") {
  /** @type {number[]} */
  const values = [];
  let value = 0;
  unpack(packed, (leading, last) => values.push((value += leading * LEVELS + last)));
  return values;
}

export class Shards {
  /** @type {Map<string, Promise<Map<string, string>>>} */
  #files = new Map();
  /** @type {Map<string, Promise<Items>>} */
  #items = new Map();
  #load;
  #bounds;
  #chances;

  /**
   * @param {Manifest} manifest
   * @param {(name: string) => Promise<string>} load
   */
  constructor(manifest, load) {
    this.manifest = manifest;
    this.#load = load;
    this.#bounds = manifest.bounds.split(" ").filter(Boolean);
    const { lowestLogit, logitStep } = manifest;
    this.#chances = Array.from({ length: LEVELS }, (_, level) => 1 / (1 + Math.exp(-lowestLogit - level * logitStep)));
  }

  /**
   * A file's lines, by what precedes their first tab.
   * @param {string} name
   */
  #file(name) {
    return remembered(this.#files, name, async () => {
      const [first, ...lines] = (await this.#load(name)).split(/\r?\n/);
      if (first !== FIRST_LINE) throw new Error(`${name} is not a search index file.`);
      return new Map(lines.map((line) => splitAt(line, line.indexOf("\t"))));
    });
  }

  /** @param {string} term */
  items(term) {
    return remembered(this.#items, term, async () => {
      const items = (await this.#line("t", term))?.split("\t") ?? [];
      return new Map(items.map((item) => splitAt(item, item.lastIndexOf(" "))));
    });
  }

  /** @param {string} term */
  async positions(term) {
    return unpackRising(await this.#line("p", term));
  }

  /**
   * Words with the same first letter, and a few others, each with the base-2 logarithm of its count.
   * @param {string} folded
   */
  wordsLike(folded) {
    return this.#file(`w${(folded.codePointAt(0) ?? 0) % this.manifest.wordFiles}.txt`);
  }

  /** The commonest words, each with that logarithm and with how much it says of a text's subject. */
  async commonWords() {
    return Array.from(await this.#file("common.txt"), ([word, figures]) => {
      const [logCount, says] = figures.split(" ").map(Number);
      return { word, logCount, says };
    });
  }

  /**
   * Calls back with each document of a weighted list, and the chance that it is about the list's word or pair.
   * @param {string} packed
   * @param {(doc: number, chance: number) => void} visit
   */
  eachPosting(packed, visit) {
    let doc = 0;
    unpack(packed, (gap, level) => visit((doc += gap), this.#chances[level]));
  }

  /**
   * @param {"t" | "p"} kind
   * @param {string} term
   */
  async #line(kind, term) {
    const shard = this.#bounds.findLastIndex((bound) => bound <= term) + 1;
    return (await this.#file(`${kind}${shard}.txt`)).get(term);
  }
}

/**
 * @param {string} text
 * @param {number} place of the separator
 * @returns {[string, string]}
 */
const splitAt = (text, place) => [text.slice(0, place), text.slice(place + 1)];

/**
 * Does the work once for each key, but forgets a failure, so that a retry works.
 * @template T
 * @param {Map<string, Promise<T>>} cache
 * @param {string} key
 * @param {() => Promise<T>} work
 */
function remembered(cache, key, work) {
  let result = cache.get(key);
  if (!result) {
    cache.set(key, (result = work()));
    result.catch(() => cache.delete(key));
  }
  return result;
}
