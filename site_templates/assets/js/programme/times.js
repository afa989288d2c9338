// What follows from the times of events. One without an offset is on the reader's clock, which at the venue is right.

/**
 * @typedef {{name: string, day: string, start: string, end: string, likelyEnd: string, rooms: string[], address: string}} Session
 * @typedef {{title: string, language: string | null, chinese: string, names: import("../authors/bylines.js").Names[], rest: string}} Paper
 * @typedef {{id: string, paper: Paper, session: Session, order: [session: number, place: number],
 *   start: string, end: string, likelyEnd: string, room: string, board: string, role: string}} Stop one event of a starred
 *   paper. `likelyEnd` is its end or an estimate of it, and `role` tells it from the paper's other events wherever it is moved
 */

/** @param {string} moment */
export const hasOffset = (moment) => moment.length > 19;

/** @type {(moment: string) => number} NaN without both a date and a time */
const instant = (moment) => (moment.includes("T") ? Date.parse(moment) : NaN);

/**
 * @param {{start: string, likelyEnd: string}} when
 * @param {number} now
 */
export const isOn = ({ start, likelyEnd }, now) => instant(start) <= now && now < instant(likelyEnd);

/**
 * Those in the sessions under way, or else in those that begin next.
 * @param {Stop[]} stops
 * @param {number} now
 */
export function currentStops(stops, now) {
  const current = stops.filter(({ session }) => isOn(session, now));
  if (current.length) return current;
  const next = stops.reduce((first, { session }) => (instant(session.start) > now ? Math.min(first, instant(session.start)) : first), Infinity);
  return stops.filter(({ session }) => instant(session.start) === next);
}

/**
 * For each stop, those of other papers that are elsewhere at the same time. One walks from board to board.
 * @param {Stop[]} stops
 */
export function clashesOf(stops) {
  const spans = stops.map((stop) => {
    const isDated = stop.start.includes("T");
    const [from, to] = [stop.start, stop.likelyEnd].map((moment) => instant(isDated || !moment ? moment : `2000-01-01T${moment}`));
    return { stop, day: isDated ? "dated" : stop.session.day, from, to };
  });
  /** @type {(one: Stop, other: Stop) => boolean} */
  const areTogether = (one, other) => one.session === other.session && (one.room === other.room || Boolean(one.board && other.board));
  return new Map(
    spans.map(({ stop, day, from, to }) => [
      stop,
      spans
        .filter((other) => other.from < to && from < other.to && other.day === day && other.stop.id !== stop.id && !areTogether(stop, other.stop))
        .map((other) => other.stop),
    ]),
  );
}
