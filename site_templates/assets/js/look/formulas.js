// A formula wider than its paragraph gets a line of its own, which scrolls and shows that there is more.

import { element } from "../core/dom.js";

function frameLongFormulas() {
  const long = [...document.querySelectorAll("math:not(.long-formula *)")].filter((formula) => {
    const room = formula.closest("p, div, h1, li")?.clientWidth;
    return room && Math.max(formula.scrollWidth, formula.getBoundingClientRect().width) > room + 1;
  });
  for (const formula of long) {
    const whole = formula.closest(".nowrap") ?? formula;
    const line = element("span", { class: "long-formula", tabindex: "0" });
    whole.before(element("span", { class: "formula-frame" }, line));
    line.append(whole);
    const show = () => line.toggleAttribute("data-more", line.scrollWidth - line.scrollLeft > line.clientWidth + 2);
    line.addEventListener("scroll", show);
    new ResizeObserver(() => requestAnimationFrame(show)).observe(line);
  }
}

export function startFormulas() {
  frameLongFormulas();
  addEventListener("resize", frameLongFormulas);
  document.addEventListener("paperhall:abstract", frameLongFormulas);
}
