// A reader's stars as an iCalendar file (RFC 5545).

import { hasOffset } from "./times.js";

const LONGEST_LINE = 75; // bytes
// A calendar takes the entry with the higher SEQUENCE. A file holds the times of the moment of saving, so that is its number.
const FIRST_SEQUENCE = Date.UTC(2026, 0);

/** @param {import("./times.js").Stop} stop */
export const isDated = (stop) => stop.start[4] === "-";

/**
 * @param {import("./times.js").Stop[]} stops each with a date
 * @param {URL} root
 * @param {{board: string, estimatedEnd: string}} words
 */
export function toCalendar(stops, root, words) {
  const stamp = utc(new Date());
  const sequence = Math.max(0, Math.floor((Date.now() - FIRST_SEQUENCE) / 1000));
  const events = stops.flatMap(({ id, paper, session, start, end, likelyEnd, room, board, role }) => {
    const url = new URL(`papers/${id}/`, root).href;
    const place = [room, board && `${words.board} ${board}`].filter(Boolean).join(", ");
    return [
      "BEGIN:VEVENT",
      `UID:${id}-${role}@${root.hostname}`,
      `SEQUENCE:${sequence}`,
      `DTSTAMP:${stamp}`,
      `DTSTART${moment(start)}`,
      (end || likelyEnd) && `DTEND${moment(end || likelyEnd)}`,
      `SUMMARY:${text(paper.title)}`,
      place && `LOCATION:${text(place)}`,
      `DESCRIPTION:${text([session.name, !end && likelyEnd && words.estimatedEnd, paper.chinese, paper.names.map(([text]) => text).join(", ") + paper.rest, url].filter(Boolean).join("\n"))}`,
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
