// A reader's stars as an iCalendar file (RFC 5545).

import { hasOffset } from "./times.js";

const LONGEST_LINE = 75; // bytes

/** @param {import("./times.js").Stop} stop */
export const isDated = (stop) => stop.start[4] === "-";

/**
 * @param {import("./times.js").Stop[]} stops each with a date
 * @param {URL} root
 * @param {string} boardWord
 */
export function toCalendar(stops, root, boardWord) {
  const stamp = utc(new Date());
  /** @type {Map<string, number>} */
  const counts = new Map();
  const events = stops.flatMap(({ id, paper, session, start, end, room, board }) => {
    const url = new URL(`papers/${id}/`, root).href;
    // It holds no time, so that opening a later file moves an event and adds no second one.
    const name = `${id}-${encodeURIComponent(session.name)}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    const place = [room, board && `${boardWord} ${board}`].filter(Boolean).join(", ");
    return [
      "BEGIN:VEVENT",
      `UID:${name}-${counts.get(name)}@${root.hostname}`,
      `DTSTAMP:${stamp}`,
      `DTSTART${moment(start)}`,
      end && `DTEND${moment(end)}`,
      `SUMMARY:${text(paper.title)}`,
      place && `LOCATION:${text(place)}`,
      `DESCRIPTION:${text([session.name, paper.chinese, paper.byline, url].filter(Boolean).join("\n"))}`,
      `URL:${url}`,
      "END:VEVENT",
    ];
  });
  const lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Paperhall//Programme//EN", ...events, "END:VCALENDAR"];
  return lines.filter(Boolean).map(folded).join("");
}

/** @param {Date} date */
const utc = (date) => date.toISOString().replace(/[-:]|\.\d+/g, "");

/** @type {(iso: string) => string} a time without an offset floats: it is the same on every clock */
const moment = (iso) => (hasOffset(iso) ? `:${utc(new Date(iso))}` : `${iso.includes("T") ? "" : ";VALUE=DATE"}:${iso.replace(/[-:]/g, "")}`);

/** @param {string} value */
const text = (value) => value.replace(/[\\;,]/g, "\\$&").replace(/\n/g, "\\n").replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ");

/** @param {string} line */
function folded(line) {
  const encoder = new TextEncoder();
  let [result, used] = ["", 0];
  for (const letter of line) {
    const size = encoder.encode(letter).length;
    if (used + size > LONGEST_LINE) [result, used] = [`${result}\r\n `, 1];
    result += letter;
    used += size;
  }
  return `${result}\r\n`;
}
