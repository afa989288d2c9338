// Papers as BibTeX, CSV or Markdown. A derived title is marked in each, and text stays text.
// tests/text/escaping.json holds the escaping here to Python's.

/**
 * @typedef {object} Row
 * @property {import("../core/catalogue.js").Card} card
 * @property {string} url
 * @property {string[]} topics
 * @property {string} note the reader's own
 */

/** @type {Record<string, string>} */
const TEX_NAMES = {
  "\\": "\\textbackslash{}",
  "{": "\\textbraceleft{}",
  "}": "\\textbraceright{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
};
const ACTIVE_IN_MARKDOWN =
  /[\\`*_{}[\]#!<>&|~^$@]|:(?=[!-~])|[wW]{3}\.|\+(?=\+[^\s+).,:;])|=(?==)|\((?=(?:c|r|tm)\))|(?<=[\d+=c])\/(?=[\d=o-])|\b\d{1,5}[snrt](?=[tdh]\b)|(?<==)"/g;
const OPENS_BLOCK = /^(?:[-+=:?/]|(?:\d+|[A-Za-z]|[ivxIVX]+)[.)](?= |$))/;

const onOneLine = (/** @type {string} */ text) => text.replace(/[\s\p{Cc}]+/gu, " ");

/** @param {Row[]} rows */
export function toBibtex(rows) {
  /** @type {(name: string, text?: string) => string} */
  const field = (name, text = "") => {
    const escaped = onOneLine(text).replace(/[\\{}~^%&#_$]/g, (sign) => TEX_NAMES[sign] ?? `\\${sign}`);
    return text && `  ${name} = {${escaped}},\n`;
  };
  const entries = rows.map(({ card, url, note }) => {
    // Where the build did not know the site's address, the browser does.
    const address = card.bibtex.includes("\n  url = ") ? "" : `  url = {${url}},\n`;
    return `${card.bibtex.slice(0, -1)}${address}${field("abstract", card.abstract)}${field("annote", note)}}\n`;
  });
  return entries.join("\n");
}

/** @param {Row[]} rows */
export function toCsv(rows) {
  const header = "id url title title_is_derived authors venue year status topics abstract my_note".split(" ");
  const lines = rows.map(({ card, url, topics, note }) => [
    ...[card.id, url, card.title, Boolean(card.derived), card.authors?.join("; "), card.venue, card.year],
    ...[card.status, topics.join("; "), card.abstract, note],
  ]);
  // A spreadsheet would run a cell that starts like a formula, and read UTF-8 wrongly without the byte-order mark.
  const cell = (/** @type {unknown} */ value) =>
    `"${String(value ?? "").replace(/^(?=[\s\p{Cc}]*[=+\-@＝＋－＠]|[\t\r\n\0])/u, "'").replaceAll('"', '""')}"`;
  return `\ufeff${[header, ...lines].map((line) => `${line.map(cell).join(",")}\r\n`).join("")}`;
}

/**
 * @param {Row[]} rows
 * @param {(key: string) => string} t
 */
export function toMarkdown(rows, t) {
  const escaped = (/** @type {string} */ sign) =>
    "\\`*_{}[]#!>-+.)".includes(sign) ? `\\${sign}` : ({ "&": "&amp;", "<": "&lt;" }[sign] ?? `&#${sign.charCodeAt(0)};`);
  const escapeLast = (/** @type {string} */ found) => found.slice(0, -1) + escaped(found.slice(-1));
  const text = (/** @type {string} */ words) =>
    onOneLine(words).trim().replace(ACTIVE_IN_MARKDOWN, escapeLast).replace(/^\\\[/, "&#91;").replace(OPENS_BLOCK, escapeLast);
  const items = rows.map(({ card, url, note }) => {
    const labels = [card.derived && t("derived"), card.status && t(card.status)].filter(Boolean).join(", ");
    const source = [card.authors?.join(", "), [card.venue, card.year].filter(Boolean).join(" ")].filter(Boolean);
    const details = [...source, card.abstract?.slice(...card.summary) ?? ""].filter(Boolean).join(" · ");
    const title = `[${text(card.title)}](<${url}>)${labels && ` (${labels})`}`;
    return `- ${title}${details && ` · ${text(details)}`}\n${note && `  > ${text(note)}\n`}`;
  });
  return items.join("");
}
