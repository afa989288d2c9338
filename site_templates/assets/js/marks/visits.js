// What "new since my last visit" means. It follows the catalogue's dates, since a paper may be published days after it is added.

/**
 * @typedef {object} Visit
 * @property {string} since papers first seen after this are new
 * @property {string} known the newest date that the catalogue has shown this reader
 * @property {number} at when the reader last did anything
 */

const PAUSE_BETWEEN_VISITS = 3 * 60 * 60 * 1000;

/**
 * @param {Visit | undefined} last
 * @param {string} newest the catalogue's latest first-seen date
 * @param {number} now
 * @param {boolean} isBrowsing someone who only reads a paper that they were sent has not seen what is new
 * @returns {Visit}
 */
export function nextVisit(last, newest, now, isBrowsing) {
  if (!last) return { since: newest, known: newest, at: now };
  const since = now - last.at > PAUSE_BETWEEN_VISITS ? last.known : last.since;
  return { since, known: isBrowsing && newest > last.known ? newest : last.known, at: now };
}
