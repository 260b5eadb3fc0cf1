// A link to a rule shows the rule in place: on hover, on keyboard focus, and on a tap.
// The words come from the rule's own page, so they are the same, and are there offline.

import { element, SITE_ROOT } from "../dom.js";
import { fetched, remembering } from "../fetching.js";
import { blocksFrom, bookOf, nameOf } from "./rules.js";

const ROOT = new URL("rules/", SITE_ROOT).href;
const NOT_CHAPTERS = /\/(keywords|rulings|cards)\//;
const ENOUGH = 420;
const [HOVER_DELAY, LEAVE_DELAY, GAP] = [250, 300, 6];

const once = remembering();
const panel = element("aside.preview.md-typeset");
let [shown, timer, lastPointer] = [null, 0, "mouse"];

/** The link under an event, if it leads to a rule and is not meant to be followed at once. */
function ruleLink(target) {
  const link = target.closest?.("a[href*='#']");
  if (!link?.closest(".md-content, .preview") || link.closest(".direct, a.number, [data-no-preview]")) return null;
  const url = urlOf(link);
  return url.href.startsWith(ROOT) && !NOT_CHAPTERS.test(`/${url.href.slice(ROOT.length).split("#")[0]}`) ? link : null;
}

const urlOf = (link, base = location.href) => new URL(link.getAttribute("href"), base);

function pageAt({ origin, pathname }) {
  if (pathname === location.pathname) return document;
  return once(pathname, async () => {
    const response = await fetched(origin + pathname);
    return new DOMParser().parseFromString(await response.text(), "text/html");
  });
}

function quoted(block, url) {
  const copy = block.matches(".rule") ? block.cloneNode(true) : element("p", {}, element("strong", {}, block.textContent));
  const extras = ".cite, .copying, .keyword-page, .backlinks, .mentions, .citing, .official + .summary";
  for (const extra of copy.querySelectorAll(extras)) extra.remove();
  for (const link of copy.querySelectorAll("a[href]")) link.href = urlOf(link, url);
  for (const each of [copy, ...copy.querySelectorAll("[id]")]) each.removeAttribute("id");
  delete copy.dataset.depth;
  return copy;
}

async function contents(url) {
  const page = await pageAt(url);
  const start = page.getElementById(url.hash.slice(1));
  if (!start?.dataset.depth) return null;
  const blocks = [...blocksFrom(start)].filter((block) => block !== start || block.matches(".rule"));
  const body = element("div.preview-body");
  body.tabIndex = 0;
  while (blocks.length && body.textContent.length < ENOUGH) body.append(quoted(blocks.shift(), url));
  if (blocks.length) body.append(element("p.aside", {}, "It goes on …"));
  const [{ number, title }, book] = [nameOf(start), bookOf(page)];
  const source = [book.game, book.edition, book.isSummary && "our summary"].filter(Boolean).join(" · ");
  return [element("p.preview-title", {}, `${number} ${title}`.trim(), element("span.aside", {}, source)), body];
}

function draw(state, url, ...parts) {
  const go = element("a.direct", { href: url }, "Go to the rule");
  const close = element("button", {}, "Close");
  close.addEventListener("click", hide);
  panel.replaceChildren(...parts, element("p.preview-actions", {}, go, close));
  panel.dataset.state = state;
  panel.hidden = false;
}

/** Under a finger it is a sheet at the foot of the screen; else it stands beside its link. */
function place(box) {
  panel.style.cssText = "";
  if (panel.matches(".is-sheet")) return;
  const { offsetWidth: width, offsetHeight: height } = panel;
  const fitsBelow = box.bottom + GAP + height <= innerHeight || box.top < height + GAP;
  panel.style.left = `${Math.max(GAP, Math.min(box.left, document.documentElement.clientWidth - width - GAP))}px`;
  panel.style.top = `${scrollY + (fitsBelow ? box.bottom + GAP : box.top - height - GAP)}px`;
}

async function show(link, isTapped) {
  const [url, box] = [urlOf(link), link.getBoundingClientRect()];
  clearTimeout(timer);
  shown = link;
  panel.classList.toggle("is-sheet", isTapped);
  draw("loading", url, element("p.aside", {}, "Loading the rule…"));
  place(box);
  const parts = await contents(url).catch(() => undefined);
  if (shown !== link) return;
  if (parts === null) {
    hide();
    if (isTapped) location.assign(url);
    return;
  }
  if (parts) draw("shown", url, ...parts);
  else draw("failed", url, element("p.aside", {}, "The rule could not be loaded. Check the connection."));
  place(box);
}

function hide() {
  clearTimeout(timer);
  shown = null;
  panel.hidden = true;
  panel.dataset.state = "hidden";
}

function later(action, delay) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function onHover({ target, pointerType }) {
  if (pointerType !== "mouse" || (shown && panel.matches(".is-sheet"))) return;
  const link = ruleLink(target);
  if (panel.contains(target) || (link && link === shown)) clearTimeout(timer);
  else if (link) later(() => show(link, false), HOVER_DELAY);
  else if (shown !== document.activeElement) later(hide, LEAVE_DELAY);
}

/** A first tap previews, and a second on the same link follows it. A mouse's click always follows. */
function onClick(event) {
  const link = ruleLink(event.target);
  if (link && link !== shown && lastPointer !== "mouse" && event.detail) {
    event.preventDefault();
    show(link, true);
  } else if (!panel.contains(event.target) || event.target.closest("a")) {
    hide();
  }
}

function onFocus({ target }) {
  if (panel.contains(target)) return;
  const link = target.matches(":focus-visible") && ruleLink(target);
  if (link) show(link, false);
  else if (target !== shown && shown) hide();
}

export function offerPreviews() {
  panel.ariaLabel = "Preview of a rule";
  panel.ariaLive = "polite";
  hide();
  document.body.append(panel);
  document.addEventListener("pointerdown", (event) => (lastPointer = event.pointerType), true);
  document.addEventListener("pointerover", onHover);
  document.addEventListener("click", onClick);
  document.addEventListener("focusin", onFocus);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
}
