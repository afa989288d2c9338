// The reader's stars in the order of the programme: those of the current session, or all.

import { linkedNames } from "../authors/bylines.js";
import { announce, button, element, root, siteUrl, t } from "../core/dom.js";
import { request, showFailure } from "../core/requests.js";
import { both, paperRow } from "../core/row.js";
import { download } from "../export/download.js";
import { allMarks, onChange } from "../marks/store.js";
import { isDated, toCalendar } from "./calendar.js";
import { spanOf, timeElement } from "./clock.js";
import { clashesOf, currentStops, isOn } from "./times.js";

/** @import {Session, Stop} from "./times.js" */

const TICK = 30_000;
const MOST_CLASHES_NAMED = 2;
const POSTERS = /poster|海报|墙报/i;

/** @param {HTMLElement} plan */
export function startPlan(plan) {
  const [toolbar, hint, list] = [".toolbar", ".hint", "ol"].map((part) => /** @type {HTMLElement} */ (plan.querySelector(part)));
  let { folder = "", files, session: onlySession } = plan.dataset;
  /** @type {Map<string, any>} */
  const loaded = new Map();
  /** @type {Stop[]} */
  let stops = [];
  let [wantsAll, shownAs, turn] = [false, "", 0];

  const tabs = [false, true].map((isAll) => button("", () => ((wantsAll = isAll), show())));
  toolbar.append(element("div", { class: "tabs" }, ...tabs), button(t("programme_save"), save));
  const inScope = () => stops.filter(({ order }) => !onlySession || order[0] === Number(onlySession));

  /** @param {string | number} name */
  async function load(name) {
    const address = siteUrl(`${folder}${name}.json`);
    if (!loaded.has(address)) loaded.set(address, request(address).then(JSON.parse));
    return loaded.get(address).catch((/** @type {unknown} */ failure) => (loaded.delete(address), Promise.reject(failure)));
  }

  /** @type {(id: string) => Promise<Stop[]>} site/pages/programme_pages.py shares the papers out by the same sum */
  async function stopsOf(id) {
    const sum = [...id].reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
    const [sessions, { [id]: paper }] = await Promise.all([load("sessions"), load(sum % Number(files))]);
    const counts = { talk: 0, poster: 0 };
    return (paper?.events ?? []).map((/** @type {any[]} */ [number, place, start, end, room, board, likelyEnd]) => {
      const session = sessions[number];
      const kind = board || POSTERS.test(session.name) ? "poster" : "talk";
      return { id, paper, session, order: [number, place], start, end, likelyEnd: likelyEnd ?? "", room, board, role: `${kind}-${++counts[kind]}` };
    });
  }

  async function starredStops() {
    const found = await Promise.all([...allMarks()].filter(([, mark]) => mark.star).map(([id]) => stopsOf(id)));
    return found.flat().sort((one, other) => one.order[0] - other.order[0] || one.order[1] - other.order[1]);
  }

  async function refresh() {
    const own = ++turn;
    try {
      const found = await starredStops();
      if (own !== turn) return;
      stops = found;
      show();
    } catch (failure) {
      showFailure(failure, refresh);
    }
  }

  function show() {
    const now = Date.now();
    for (const time of document.querySelectorAll(".session > header time")) time.closest(".session")?.classList.toggle("now", isOn(spanOf(time), now));
    const all = inScope();
    const current = onlySession ? [] : currentStops(all, now);
    const shown = wantsAll || !current.length ? all : current;
    // Drawing again would close an abstract, or take the focus from a note.
    const state = JSON.stringify([folder, stops.length, current.length, wantsAll, shown.map(({ order, session }) => [order, isOn(session, now)])]);
    if (state === shownAs) return;
    shownAs = state;
    tabs[0].textContent = t(current.length && isOn(current[0].session, now) ? "programme_now_n" : "programme_next_n", { n: current.length });
    tabs[1].textContent = t("programme_all_n", { n: all.length });
    tabs.forEach((tab, isAll) => tab.setAttribute("aria-pressed", String(Boolean(isAll) === wantsAll)));
    for (const tab of tabs) tab.hidden = !current.length;
    [plan.hidden, toolbar.hidden] = [false, !all.some(isDated)];
    hint.textContent = all.length ? "" : t("programme_no_stars");
    const clashes = clashesOf(stops);
    list.replaceChildren(
      ...shown.flatMap((stop, at) => [
        ...(onlySession || shown[at - 1]?.session === stop.session ? [] : [heading(stop.session, now)]),
        item(stop, clashes.get(stop) ?? []),
      ]),
    );
  }

  /** The programme may have changed since this page was opened. */
  async function catchUp() {
    const page = new DOMParser().parseFromString(await request(location.pathname, { cache: "no-cache" }), "text/html");
    const latest = page.getElementById("plan");
    if (!latest) return location.reload(); // this session is gone, and its address redirects
    ({ folder = "", files, session: onlySession } = latest.dataset);
    stops = await starredStops();
    show();
    return true;
  }

  async function save() {
    if ((await catchUp().catch((failure) => showFailure(failure, save))) !== true) return;
    const dated = inScope().filter(isDated);
    const words = { board: t("programme_board"), estimatedEnd: t("programme_estimated_end") };
    download("programme.ics", toCalendar(dated, root, words), "text/calendar");
    if (dated.length < inScope().length) announce(t("programme_undated", { n: inScope().length - dated.length }));
  }

  onChange(refresh);
  setInterval(() => shownAs && show(), TICK);
  document.addEventListener("visibilitychange", () => shownAs && show());
  refresh();
}

/** @type {(session: Session, now: number) => HTMLElement} */
function heading(session, now) {
  const mark = isOn(session, now) ? element("b", { class: "now-mark" }, t("programme_now")) : "";
  const title = element("h3", {}, mark, element("a", { href: siteUrl(session.address) }, session.name));
  const room = session.rooms.length === 1 && session.rooms[0] !== session.name ? session.rooms[0] : "";
  return element("li", { class: "sitting" }, title, ...joined([session.day, timeElement(session), room]));
}

/** @type {(stop: Stop, clashes: Stop[]) => HTMLElement} */
function item({ id, paper, session, start, end, room, board }, clashes) {
  const sign = board ? [element("b", { class: "board" }, element("span", { class: "unseen" }, `${t("programme_board")} `), board), " "] : [];
  const place = joined([start === session.start && end === session.end ? "" : timeElement({ start, end }), session.rooms.length > 1 ? room : ""]);
  const title = both(paper.title, paper.language, paper.chinese, () => []);
  const row = paperRow({ id, title, bylines: [[...linkedNames(paper.names, id), paper.rest].filter(Boolean)] });
  if (board || place.length) row.firstChild?.after(element("span", { class: "byline place" }, ...sign, ...place));
  if (clashes.length) {
    const others = [...new Map(clashes.map((other) => [other.board ? other.session.name : other.paper.title, other]))];
    const more = others.length > MOST_CLASHES_NAMED ? ` +${others.length - MOST_CLASHES_NAMED}` : "";
    // A short talk leaves most of a poster session free, which its time shows.
    const named = others.slice(0, MOST_CLASHES_NAMED).map(([name, other]) => element("span", {}, ...(board && !other.board ? [timeElement(other), " "] : []), name));
    row.append(element("div", { class: "clash" }, element("b", { class: "status" }, t("programme_clash")), " ", ...joined(named), more));
  }
  return row;
}

/** @param {(Node | string)[]} parts */
const joined = (parts) => parts.filter(Boolean).flatMap((part, at) => (at ? [" · ", part] : [part]));
