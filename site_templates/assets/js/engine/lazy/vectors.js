// Reads the vectors that search/meaning_files.py writes.

import { unpackRising } from "../shards.js";

/**
 * @typedef {import("../shards.js").Shards} Shards
 * @typedef {{vector: Float32Array, weight: number}} Weighted
 * @typedef {Weighted & {familiarity: number}} WordVector below 1 if it was learned from few papers
 * @typedef {{doc: number, vector: Float32Array, tags: number[][]}} PlacedPaper a tag is a topic's number and a score
 */

const LEVELS = 16;

/**
 * The cosine of two unit vectors; 0 if one is empty.
 * @param {Float32Array} one
 * @param {Float32Array} other
 */
export function closeness(one, other) {
  let sum = 0;
  for (let at = 0; at < other.length; at++) sum += one[at] * other[at];
  return sum;
}

/**
 * The direction of a weighted sum.
 * @param {Weighted[]} parts the first is not empty
 */
export function blend(parts) {
  const sum = new Float32Array(parts[0].vector.length);
  for (const { vector, weight } of parts) for (let at = 0; at < vector.length; at++) sum[at] += weight * vector[at];
  const length = Math.sqrt(closeness(sum, sum));
  for (let at = 0; at < sum.length; at++) sum[at] /= length;
  return sum;
}

/** @param {string} packed */
function unpackVector(packed) {
  const bytes = atob(packed);
  const vector = new Float32Array(2 * bytes.length);
  for (let at = 0; at < vector.length; at++) {
    const byte = bytes.charCodeAt(at >> 1);
    vector[at] = (at % 2 ? byte % LEVELS : Math.floor(byte / LEVELS)) - (LEVELS - 1) / 2;
  }
  return blend([{ vector, weight: 1 }]);
}

/**
 * The vector of a stem or of a pair, which is filed under either of its stems.
 * @param {Shards} shards
 * @param {string[]} stems
 * @returns {Promise<WordVector | undefined>}
 */
export async function wordVector(shards, stems) {
  const hash = (/** @type {string} */ stem) =>
    [...stem].reduce((value, letter) => (value * 31 + (letter.codePointAt(0) ?? 0)) % 1000003, 0);
  const count = shards.manifest.meaning?.wordFiles ?? 1;
  const files = await Promise.all(stems.map((stem) => shards.file(`v${hash(stem) % count}.txt`)));
  const [packed, percent, familiarity] = files.flatMap((file) => file.get(stems.join(" "))?.split(" ") ?? []);
  return packed ? { vector: unpackVector(packed), weight: +percent / 100, familiarity: +familiarity } : undefined;
}

/**
 * The vectors of clusters and topics by number, and the papers and stems that have none.
 * @param {Shards} shards
 */
export async function landmarks(shards) {
  const file = await shards.file("meaning.txt");
  const [clusters, topics] = ["clusters", "topics"].map((key) => (file.get(key) ?? "").split(" ").map(unpackVector));
  const [unplaced, emptyStems] = [new Set(unpackRising(file.get("unplaced"))), new Set(file.get("empty")?.split(" "))];
  const topicSizes = (file.get("sizes") ?? "").split(" ").map(Number);
  return { clusters, topics, topicSizes, unplaced, emptyStems };
}

/**
 * @param {Shards} shards
 * @param {number} cluster
 * @returns {Promise<PlacedPaper[]>}
 */
export async function papersIn(shards, cluster) {
  return Array.from(await shards.file(`c${cluster}.txt`), ([doc, line]) => {
    const [packed, ...tags] = line.split(" ");
    return { doc: +doc, vector: unpackVector(packed), tags: tags.map((tag) => tag.split(":").map(Number)) };
  });
}
