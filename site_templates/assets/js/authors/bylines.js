// Links the names in static rows. Written into every list, the links would slow a build, and they lead to a script's page anyway.

import { element, siteUrl } from "../core/dom.js";

/** @typedef {[text: string, address: string, view: string]} Names as in site/pages/rows.py */

export function linkAuthors() {
  for (const run of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-authors]"))) {
    const paper = run.closest("[data-paper-id]")?.getAttribute("data-paper-id") ?? "";
    run.replaceWith(...linkedNames([[run.textContent ?? "", "", run.dataset.authors ?? ""]], paper));
  }
}

/** @type {(names: Names[], paper: string) => (Node | string)[]} */
export function linkedNames(names, paper) {
  /** @type {(name: string, address: string) => Node | string} */
  const link = (name, address) => (address ? element("a", { class: "author", href: siteUrl(address) }, name) : name);
  const links = names.flatMap(([text, address, view]) => (view ? text.split(", ").map((name) => link(name, `${view}?${new URLSearchParams({ name, paper })}`)) : [link(text, address)]));
  return links.flatMap((own) => [", ", own]).slice(1);
}
