// Opens a list item to its typeset abstract, taken from the paper's own page.

import { announce, element, siteUrl, t } from "../core/dom.js";

/** @param {Element} item */
export async function toggleAbstract(item) {
  const show = (/** @type {boolean} */ isOpen) => {
    item.querySelector("[data-action=abstract]")?.setAttribute("aria-expanded", String(isOpen));
    item.classList.toggle("open", isOpen);
  };
  show(!item.classList.contains("open"));
  if (item.querySelector(".abstract")) return;
  try {
    const abstract = await loadAbstract(siteUrl(`papers/${item.getAttribute("data-paper-id")}/`));
    if (item.querySelector(".abstract")) return;
    item.querySelector(":scope > p")?.after(abstract);
    abstract.dispatchEvent(new Event("paperhall:abstract", { bubbles: true }));
  } catch {
    show(false);
    announce(t("load_failed"));
  }
}

/** @param {string} address */
async function loadAbstract(address) {
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const source = page.querySelector("[data-abstract]");
  if (!response.ok || !source) throw new Error(`No abstract at ${address}`);
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (page.querySelectorAll("[data-abstract] a, .reading a"))) link.href = new URL(link.getAttribute("href") ?? "", address).href;
  const inTwoLanguages = source.closest(".abstracts");
  const content = inTwoLanguages ? [inTwoLanguages] : source.textContent ? source.childNodes : [t("no_abstract")];
  return element("div", { class: "abstract", lang: !inTwoLanguages && (source.getAttribute("lang") ?? false) }, ...content, ...page.querySelectorAll(".reading > .links"));
}
