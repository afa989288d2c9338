import assert from "node:assert/strict";
import { test } from "node:test";

import { closestAmong, recommend } from "../../site_templates/assets/js/list/recommend.js";

/** Papers are alike within each hundred, and more so the closer their numbers. */
async function rowOf(paper) {
  const others = Array.from({ length: 21 }, (_, step) => paper - 10 + step).filter((other) => other !== paper);
  const sameHundred = others.filter((other) => Math.floor(other / 100) === Math.floor(paper / 100));
  return new Map(sameHundred.map((other) => [other, 0.5 - Math.abs(other - paper) / 40]));
}

const suggest = (marked, count) => recommend({ dismissed: [], read: [], ...marked }, rowOf, count);

test("a paper close to several stars comes first, and names them", async () => {
  assert.deepEqual(await suggest({ stars: [50, 52] }, 1), [{ paper: 51, stars: [50, 52] }]);
});

test("a small interest is covered beside a large one", async () => {
  const stars = [...Array.from({ length: 20 }, (_, step) => 20 + 2 * step), 150, 250];
  const interests = (await suggest({ stars }, 10)).map(({ paper }) => Math.floor(paper / 100));
  assert.deepEqual(interests.slice(0, 3), [0, 1, 2]);
  assert.ok(interests.filter((interest) => interest === 0).length > 5);
});

test("marked papers are never suggested, and dismissals push their neighbours down", async () => {
  const papers = (await suggest({ stars: [50], read: [49], dismissed: [56] }, 3)).map(({ paper }) => paper);
  assert.ok(papers.every((paper) => paper < 49), String(papers));
});

test("no stars give no suggestions", async () => {
  assert.deepEqual(await suggest({ stars: [], dismissed: [5] }, 10), []);
});

test("new papers are ranked by their closeness to the stars, from either side's row", async () => {
  const ranked = await closestAmong([58, 150, 51], [50, 52], rowOf, 5);
  assert.deepEqual(ranked.map(({ paper, stars }) => [paper, stars]), [[51, [50, 52]], [58, [52, 50]]]);
  const oneSided = async (paper) => new Map(paper === 7 ? [[50, 0.2]] : []);
  assert.equal((await closestAmong([7], [50], oneSided, 5)).length, 1);
});
