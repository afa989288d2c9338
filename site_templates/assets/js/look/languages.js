// The switch between 中文, English and both. Styles do the hiding, by an attribute that is set before the first paint.

import { button, element, t } from "../core/dom.js";

const LANGUAGE_KEY = "paperhall-language";

export function startLanguageSwitch() {
  const main = document.querySelector("main");
  if (!main?.querySelector(".paper, .papers")) return;
  const choices = Object.entries({ zh: "中文", en: "English", both: t("both_languages") });
  const buttons = choices.map(([value, label]) => button(label, () => choose(value), { value, lang: value !== "both" && value }));

  /** @param {string | null | undefined} chosen */
  function show(chosen) {
    const value = choices.find(([own]) => own === chosen)?.[0] ?? "both";
    document.documentElement.dataset.reading = value;
    for (const one of buttons) one.setAttribute("aria-pressed", String(one.value === value));
    dispatchEvent(new Event("resize")); // formulas that were hidden may need a frame
  }

  /** @param {string} value */
  function choose(value) {
    show(value);
    try {
      localStorage.setItem(LANGUAGE_KEY, value);
    } catch {
      // The choice holds for this page.
    }
  }

  // A page that comes back from the history may have missed a choice.
  function recall() {
    try {
      show(localStorage.getItem(LANGUAGE_KEY));
    } catch {
      show(document.documentElement.dataset.reading);
    }
  }

  main.prepend(element("div", { class: "languages", role: "group", "aria-label": t("choose_language") }, ...buttons));
  addEventListener("pageshow", recall);
  recall();
}
