// The filters with their counts, and the chips that show which are on.

import { facts, nameOfValue } from "../core/catalogue.js";
import { button, byId, element, t } from "../core/dom.js";
import { readSearch } from "./address.js";
import { highestFirst } from "./facets.js";

/**
 * @import {Chosen} from "./address.js"
 * @import {Facet} from "./facets.js"
 * @typedef {object} View
 * @property {Chosen} chosen
 * @property {Facet[]} facets
 * @property {(facet: Facet, value: string) => number} count
 * @property {(changes: Chosen) => void} change
 */

const VALUES_SHOWN = 7;

const switches = element("div");
/** @type {Map<Facet, {group: HTMLElement, finder: HTMLInputElement, rows: HTMLElement, isExpanded?: boolean}>} */
const groups = new Map();
byId("facets").append(element("fieldset", { hidden: true }, switches));

/** @param {View} view */
export function drawFilters(view) {
  const focused = document.activeElement?.getAttribute("data-key");
  drawSwitches(view);
  for (const facet of view.facets) {
    if (facet.label && !facet.switch) drawValues(facet, view);
    if (facet.ordered) byId("sort").querySelector(`[value="${facet.key}"]`)?.toggleAttribute("hidden", !canNarrow(facet));
  }
  drawChips(view);
  if (focused) /** @type {HTMLElement | null} */ (document.querySelector(`[data-key="${CSS.escape(focused)}"]`))?.focus();
}

/** @param {View} view */
function drawSwitches(view) {
  const shown = view.facets.filter((facet) => facet.switch && (view.chosen[facet.key].length || canNarrow(facet)));
  switches.replaceChildren(...shown.map((facet) => row(view, facet.key, "1", nameOfValue(facet, "1"), view.count(facet, "1"))));
  switches.parentElement?.toggleAttribute("hidden", !shown.length);
}

/** @param {Facet} facet */
function addGroup(facet) {
  const finder = element("input", { type: "search", "aria-label": facet.finder ?? "", placeholder: facet.finder ?? "" });
  finder.hidden = facet.members.size <= VALUES_SHOWN;
  const rows = element("div");
  const group = element("fieldset", {}, element("legend", {}, facet.label ?? ""), facet.finder ? finder : "", rows);
  byId("facets").append(group);
  const parts = { group, finder, rows, isExpanded: false };
  groups.set(facet, parts);
  return parts;
}

/**
 * @param {Facet} facet
 * @param {View} view
 */
function drawValues(facet, view) {
  const { key, without, every } = facet;
  const { chosen, count, change } = view;
  const parts = groups.get(facet) ?? addGroup(facet);
  parts.finder.oninput = () => drawValues(facet, view);
  const wanted = parts.finder.value.trim().toLowerCase();
  const values = (canNarrow(facet) ? [...facet.members.keys()] : [])
    .map((value) => ({ value, label: nameOfValue(facet, value), n: count(facet, value), isOn: chosen[key].includes(value) }))
    .filter(({ value, label, n, isOn }) => isOn || (n > 0 && `${label} ${value}`.toLowerCase().includes(wanted)))
    .sort((a, b) => (facet.ordered ? highestFirst(a.value, b.value) : b.n - a.n));
  const shown = values.filter(({ isOn }, place) => isOn || place < VALUES_SHOWN || parts.isExpanded);

  /** @type {HTMLElement[]} */
  const rows = shown.map(({ value, label, n }) => {
    const made = row(view, key, value, label, n);
    if (without) {
      const exclude = () => change({ [without]: [...chosen[without], value], [key]: less(chosen[key], value) });
      const title = t("exclude", { name: label });
      made.append(button("−", exclude, { class: "exclude", title, "aria-label": title, "data-key": `${without}:${value}` }));
    }
    return made;
  });
  if (shown.length < values.length) {
    const expand = () => {
      parts.isExpanded = true;
      drawValues(facet, view);
      parts.rows.children[VALUES_SHOWN]?.querySelector("input")?.focus();
    };
    rows.push(button(t("more_values", { n: values.length - shown.length }), expand, { class: "plain" }));
  }
  if (every && chosen[key].length > 1 && canNarrow(facet)) rows.unshift(row(view, every, "1", t("match_all")));
  parts.rows.replaceChildren(...rows);
  parts.group.hidden = !rows.length && !parts.finder.value;
}

/**
 * A checkbox for one value of one parameter. Its key finds it again after a redraw.
 * @param {View} view
 * @param {string} name
 * @param {string} value
 * @param {string} label
 * @param {number} [n]
 */
function row({ chosen, change }, name, value, label, n) {
  const checked = chosen[name].includes(value);
  const box = element("input", { type: "checkbox", checked, "data-key": `${name}:${value}` });
  box.addEventListener("change", () => change({ [name]: checked ? less(chosen[name], value) : [...chosen[name], value] }));
  const figure = n === undefined ? "" : element("small", {}, n.toLocaleString("en"));
  return element("div", { class: "choice" }, element("label", {}, box, element("span", {}, label), " ", figure));
}

/** @param {View} view */
function drawChips({ chosen, facets, change }) {
  /** @type {(key: string, nameOf: (value: string) => string) => HTMLElement[]} */
  const chipsOf = (key, nameOf) =>
    chosen[key].map((value) => {
      const attributes = { "aria-label": t("remove_filter", { name: nameOf(value) }), "data-key": `${key}:${value}` };
      return button(nameOf(value), () => change({ [key]: less(chosen[key], value) }), attributes);
    });
  const chips = facets.flatMap((facet) => [
    ...chipsOf(facet.key, (value) => nameOfValue(facet, value)),
    ...(facet.without ? chipsOf(facet.without, (value) => t("not", { name: nameOfValue(facet, value) })) : []),
  ]);
  byId("filter-count").textContent = chips.length ? `(${chips.length})` : "";
  const clear = () => {
    byId("filters").querySelector("summary")?.focus();
    change(readSearch("", facets).chosen);
  };
  if (chips.length > 1) chips.push(button(t("clear_filters"), clear, { class: "plain" }));
  byId("active-filters").replaceChildren(...chips);
}

/** @type {(facet: Facet) => boolean} */
const canNarrow = ({ members }) => [...members.values()].some(({ length }) => length > 0 && length < facts.count);

/** @type {(values: string[], value: string) => string[]} */
const less = (values, value) => values.filter((own) => own !== value);
