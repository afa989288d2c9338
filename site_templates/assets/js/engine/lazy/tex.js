// A query's TeX as the words that the index holds for it, which text/formula_text.py wrote.

import { GREEK_NAMES } from "../terms.js";

const ACCENT = /\\(?:['"`^~=.]|[cuvH](?=\{))(?:\{(\w)\}|(\w))/g;
const COMMAND = /\\([a-zA-Z]+)(\s*\{)?/g;
const OPERATOR = /^(?:log|ln|exp|min|max|argmin|argmax|sin|cos|tanh|det|dim|sup|inf|lim|LaTeX|TeX)$/;
const LETTERS = new Map(Object.entries({ ell: "l", ss: "ss", ae: "ae", o: "o", l: "l" }));
const STYLE = /^(?:text|math|emph|bm|bold|under|operatorname|hat|tilde|bar|wide)/;
// Only digits and single letters have raised and lowered forms, which join the word before.
const SCRIPT = /(?:\^|_(?<=(?:\$[^$]*|[α-ω}])_)|_(?=\{))(?:\{(\d+|[a-z])\}|([a-z\d]))/g;

/** @param {string} query */
export function withoutTex(query) {
  return query
    .replace(ACCENT, "$1$2")
    .replace(/\$[^$]*\$/g, (formula) => formula.replace(/(?<=\s)-/g, " ")) // which excludes nothing
    .replace(COMMAND, (_, name, brace = "") => plainCommand(name) + brace.trim())
    .replace(SCRIPT, "$1$2")
    .replace(/\}\{|\\./g, " ")
    .replace(/[${}\\]/g, "");
}

/** @param {string} name */
function plainCommand(name) {
  const greek = GREEK_NAMES.lastIndexOf(name.toLowerCase().replace(/^var/, ""));
  if (greek >= 0) return String.fromCharCode(0x3b1 + greek);
  if (OPERATOR.test(name)) return ` ${name} `;
  return LETTERS.get(name) ?? (STYLE.test(name) ? "" : " ");
}
