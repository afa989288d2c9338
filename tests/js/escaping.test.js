// tests/text/test_escaping.py holds Python to the same cases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { toBibtex, toCsv, toMarkdown } from "../../site_templates/assets/js/export/formats.js";

const CASES = JSON.parse(readFileSync(new URL("../text/escaping.json", import.meta.url), "utf8"));

for (const { text, csv, bibtex, markdown } of CASES) {
  test(`${JSON.stringify(text)} stays text in every export`, () => {
    const rows = [{ card: { id: "a", title: text, bibtex: "@misc{a,\n}" }, url: "u", topics: [], note: text }];
    const cell = `"${csv.replaceAll('"', '""')}"`;
    assert.equal(toCsv(rows).split('"my_marks"\r\n')[1], `"a","u",${cell},"false","","","","","","",${cell},"","",""\r\n`);
    // A note keeps its line breaks, which reading-list.test.js covers.
    rows[0].note = text.replace(/[\r\n]+/g, " ");
    assert.equal(toBibtex(rows), `@misc{a,\n  url = {u},\n  annote = {${bibtex}},\n}\n`);
    assert.equal(toMarkdown(rows, String), `- [${markdown}](<u>)\n  > ${markdown}\n`);
  });
}
