// Narrows and orders a search's matches. Its data is fetched only once a filter is used or shown.

import { facts, loadJson } from "../core/catalogue.js";
import { status } from "../marks/status.js";
import { applyFilters, sortPapers, unpackFacets } from "./facets.js";

export { drawFilters } from "./filter-panel.js";

/** @type {import("./facets.js").Facet[] | undefined} */
let facets;

/**
 * @param {number[]} matches
 * @param {import("./address.js").Search} search
 */
export async function refine(matches, search) {
  const [packed, { visit }] = await Promise.all([loadJson("facets.json"), status]);
  const topicsIn = (/** @type {number} */ area) => facts.topics.filter((own) => own[2] === area).map(([slug]) => slug);
  facets ??= unpackFacets(facts.filters, packed, {
    byArea: () => facts.areas.map(([slug], area) => [slug, topicsIn(area)]),
    sinceVisit: (times) => [["1", times.filter((time) => visit?.since !== undefined && time > visit.since)]],
  });
  const { papers, count } = applyFilters(matches, search.chosen, facets, facts.count);
  return { papers: sortPapers(papers, search.sort, facets), count, facets };
}
