import assert from "node:assert/strict";
import test from "node:test";

import { catalogueOf } from "../support/search_catalogue.js";

const FILLER = "We then report several results, discuss their limits and list further work. ".repeat(3);
const TIDES = `Tidal marsh sediment traps carbon. We measure sediment accretion in a tidal marsh over nine years,
  and find that carbon burial follows flooding, while marsh grasses slow the water and keep the sediment in place.`;
const { search, found, ranked } = await catalogueOf({
  passing: { title: "Shore Notes", abstract: `${FILLER} A plover passed.` },
  opening: { title: "Field Notes", abstract: `A plover nested. ${FILLER}` },
  titled: { title: "The Plover Count", abstract: FILLER },
  apart: { abstract: "Sparse meadows need attention." },
  adjacent: { abstract: "Meadows need sparse attention." },
  generation: { abstract: "We study generation." },
  generalization: { abstract: "We study generalization." },
  alone: { abstract: "Dunes shift.", related: ["apart"] },
  among: { abstract: "Dunes drift.", related: ["alone"] },
  tides: { abstract: TIDES },
  marsh: { abstract: "Carbon burial in a tidal marsh depends on sediment supply." },
  steel: { abstract: "Carbon hardens steel." },
});

test("a title counts most, then an abstract's opening", async () => {
  assert.deepEqual(await ranked("plover"), ["titled", "opening", "passing"]);
});

test("adjacent words count more than scattered ones", async () => {
  assert.deepEqual(await ranked("sparse attention"), ["adjacent", "apart"]);
});

test("the form typed counts more than others with its stem", async () => {
  assert.deepEqual(await ranked("generalizations"), ["generalization", "generation"]);
  assert.deepEqual(await ranked("generation"), ["generation", "generalization"]);
});

test("a word counts more when related papers share it", async () => {
  assert.deepEqual(await ranked("dunes"), ["among", "alone"]);
});

test("a short query needs all its words", async () => {
  assert.deepEqual(await found("carbon steel"), ["steel"]);
  assert.deepEqual(await found("carbon plover"), []);
  assert.equal((await search("carbon steel")).matching, "all");
});

test("a longer query may miss a word, and says so", async () => {
  const query = "Rethinking Sediment Accretion in the Tidal Marsh";
  const docs = await ranked(query);
  assert.equal(docs[0], "tides");
  assert.ok(!docs.includes("steel"));
  assert.equal((await search(query)).matching, "some");
});

test("a pasted abstract finds itself, then similar papers, whatever operators it seems to hold", async () => {
  const pasted = `${TIDES} The "so-called" -sediment effect.`;
  assert.deepEqual(await ranked(pasted), ["tides", "marsh"]);
  assert.equal((await search(pasted)).matching, "similar");
});

test("papers with the word in title and keywords are still ranked, and true ties do not favour the first", async () => {
  const paper = (times) => ({ title: "Graph", keywords: ["graph"], abstract: `${FILLER} ${"A graph. ".repeat(times)}` });
  const many = await catalogueOf(Object.fromEntries([1, 2, 4, ...Array(20).fill(0)].map((n, doc) => [`p${doc}`, paper(n)])));
  const { docs } = await many.search("graphs");
  assert.deepEqual(docs.slice(0, 3), [2, 1, 0]);
  assert.notDeepEqual(docs.slice(3), docs.slice(3).sort((a, b) => a - b));
});
