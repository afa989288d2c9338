// What every page gets. Pages are readable without any of it.

import { button, copy, t } from "./core/dom.js";
import { startFormulas } from "./look/formulas.js";
import { startMaterial } from "./look/material.js";
import { status } from "./marks/status.js";
import { startControls } from "./triage/controls.js";
import { startHideSeen } from "./triage/hide-seen.js";
import { startKeys } from "./triage/keys.js";

function addCopyButtons() {
  const link = location.href.replace(/[?#].*/, "");
  document.querySelector(".paper > .actions")?.append(button(t("copy_link"), () => copy(link), { "data-action": "link" }));
  const bibtex = document.querySelector(".paper pre");
  bibtex?.after(button(t("copy_bibtex"), () => copy(bibtex.textContent ?? "")));
}

async function offerNewPapers() {
  const { visit } = await status;
  if (visit && visit.known > visit.since) document.querySelector("[data-new-since]")?.removeAttribute("hidden");
}

if (document.querySelector("[data-reading], [data-translation]")) {
  import("./look/languages.js").then(({ startLanguageSwitch }) => startLanguageSwitch());
}
startControls();
startHideSeen();
startKeys();
addCopyButtons();
offerNewPapers();
startFormulas();
startMaterial();
