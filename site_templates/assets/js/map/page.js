// The map page: what is highlighted, and which paper is previewed.

import "../site.js";
import { facts, filterFields, loadCards, loadJson, loadNumbers, loadText, showFailure } from "../core/catalogue.js";
import { button, byId, t } from "../core/dom.js";
import { paperItem } from "../core/items.js";
import { allMarks, onChange } from "../marks/store.js";
import { createEngine } from "../engine/engine.js";
import { listen } from "./gestures.js";
import { Painter } from "./painter.js";
import { View } from "./view.js";

const HOVER_REACH = 10;
const HOVER_PAUSE = 60;
const REST_PAUSE = 150;

const canvas = byId("map", HTMLCanvasElement);
const box = byId("highlight", HTMLInputElement);
const engine = createEngine(facts.index, (name) => loadText(`index/${name}`), filterFields);

/** @type {import("./painter.js").Points} */
const points = await loadUntilItWorks();
const view = new View(points.extent);
const painter = new Painter(canvas, points, facts);
/** @type {import("./painter.js").Emphasis} */
const emphasis = { lit: undefined, chosen: -1 };
/** A clicked paper stays while the pointer travels to its preview. */
let isPinned = false;
let areDotsStale = true;
let [frame, hoverTimer, restTimer, latestHighlight] = [0, 0, 0, 0];

async function loadUntilItWorks() {
  for (;;) {
    try {
      const loaded = await loadJson("map.json");
      byId("notice").replaceChildren();
      return loaded;
    } catch (error) {
      await new Promise((retry) => showFailure(error, () => retry(undefined)));
    }
  }
}

function repaintKeepingDots() {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    painter.paint(view, emphasis, !areDotsStale);
    areDotsStale = false;
    canvas.dataset.zoom = view.zoom.toFixed(2);
  });
}

function repaint() {
  areDotsStale = true;
  repaintKeepingDots();
}

function moved() {
  repaintKeepingDots();
  clearTimeout(restTimer);
  restTimer = setTimeout(repaint, REST_PAUSE);
}

/** @param {number} paper -1 for none */
async function preview(paper) {
  if (paper === emphasis.chosen) return;
  emphasis.chosen = paper;
  repaintKeepingDots();
  try {
    const cards = await loadCards(paper < 0 ? [] : [paper]);
    if (paper !== emphasis.chosen) return;
    // The preview takes the corner that is furthest from its dot.
    const { scaleX, scaleY, left, top } = view.transform;
    byId("preview").classList.toggle("right", points.x[paper] * scaleX + left < view.width / 2);
    byId("preview").classList.toggle("high", points.y[paper] * scaleY + top > view.height / 2);
    byId("preview").replaceChildren(...cards.map((card) => paperItem(card)));
    byId("preview").firstChild?.appendChild(button(t("close"), closePreview, { class: "plain close" }));
  } catch (error) {
    emphasis.chosen = -1;
    showFailure(error, () => preview(paper));
  }
}

function closePreview() {
  isPinned = false;
  preview(-1);
  canvas.focus();
}

/** @param {{q?: string, stars?: string, area?: string}} wanted at most one of these */
async function highlight(wanted) {
  const own = ++latestHighlight;
  history.replaceState(null, "", Object.values(wanted).some(Boolean) ? `?${new URLSearchParams(wanted)}` : "./");
  box.value = wanted.q ?? "";
  byId("my-stars").setAttribute("aria-pressed", String(Boolean(wanted.stars)));
  for (const [slug, key] of legend) key.setAttribute("aria-pressed", String(slug === wanted.area));
  try {
    const result = wanted.q?.trim() ? await engine.search(wanted.q, { typing: true }) : undefined;
    const lit = result?.docs ?? (await papersToLight(wanted));
    if (own !== latestHighlight) return;
    emphasis.lit = lit;
    byId("notice").replaceChildren(result?.corrected ? t("corrected", { query: result.corrected }) : "");
    byId("summary").textContent = t("papers", { n: lit?.length ?? facts.count });
    repaint();
  } catch (error) {
    if (own === latestHighlight) showFailure(error, () => highlight(wanted));
  }
}

/** @param {Parameters<typeof highlight>[0]} wanted */
async function papersToLight({ stars, area }) {
  if (stars) {
    const numbers = await loadNumbers();
    return [...allMarks()].flatMap(([id, mark]) => (mark.star ? (numbers.get(id) ?? []) : []));
  }
  const number = facts.areas.findIndex(([slug]) => slug === area);
  return number < 0 ? undefined : painter.everyPaper.filter((paper) => points.areas[paper] === number);
}

const inAddress = () => Object.fromEntries(new URLSearchParams(location.search));
const usedAreas = new Set(points.areas);
const legend = new Map(
  facts.areas
    .filter((_, number) => usedAreas.has(number))
    .map(([area, name, hue]) => {
      const flip = () => highlight(inAddress().area === area ? {} : { area });
      return [area, button(name, flip, { style: `--hue:${hue}` })];
    }),
);
byId("legend").append(...legend.values());

listen(canvas, view, {
  moved,
  hovered(pixel) {
    clearTimeout(hoverTimer);
    const paper = view.nearest(points, emphasis.lit ?? painter.everyPaper, pixel, HOVER_REACH);
    canvas.style.cursor = paper < 0 ? "" : "pointer";
    if (paper >= 0 && !isPinned) hoverTimer = setTimeout(() => preview(paper), HOVER_PAUSE);
  },
  picked(pixel, reach) {
    const paper = view.nearest(points, emphasis.lit ?? painter.everyPaper, pixel, reach);
    isPinned = paper >= 0 && !(isPinned && paper === emphasis.chosen);
    preview(isPinned ? paper : -1);
  },
});
const zoomButtons = { in: () => view.zoomBy(1.6), out: () => view.zoomBy(1 / 1.6), reset: () => view.reset() };
for (const [name, zoom] of Object.entries(zoomButtons)) {
  byId(`zoom-${name}`).addEventListener("click", () => {
    zoom();
    repaint();
  });
}
new ResizeObserver(() => {
  [view.width, view.height] = [canvas.clientWidth, canvas.clientHeight];
  repaint();
}).observe(canvas);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaint);
document.addEventListener("paperhall:theme", repaint);
box.addEventListener("input", () => highlight({ q: box.value }));
byId("my-stars").addEventListener("click", () => highlight(inAddress().stars ? {} : { stars: "1" }));
onChange(() => inAddress().stars && highlight({ stars: "1" }));
highlight(box.value ? { q: box.value } : inAddress());
