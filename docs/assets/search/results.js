// Hits as elements. Text only ever becomes text nodes, so markup in a rule stays text.

import { SITE_ROOT } from "./finder.js";

const FIRST_RULES = 5;
const MOST_RULINGS = 3;
const PAGE = 20;

export function element(name, className, ...children) {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function marked(text, hit, found) {
  const pieces = [];
  let done = 0;
  for (const [start, end] of found.marks(text, hit)) {
    pieces.push(text.slice(done, start), element("mark", "", text.slice(start, end)));
    done = end;
  }
  return [...pieces, text.slice(done)];
}

function hitLink(hit, found) {
  const { id, title, section, url } = hit.listing;
  const { kind, gameName, edition, official } = hit.shelf.about;
  const place = kind === "rules" ? [gameName, edition, official ? "" : "our summary"] : [gameName, section];
  const heading = title ? marked(title, hit, found) : [section.split(" › ").at(-1)];
  const link = element(
    "a",
    `hit hit-${kind}`,
    element("span", "hit-title", id && element("span", "hit-id", id), " ", ...heading),
    element("span", "hit-text", ...marked(found.excerpt(hit), hit, found)),
    element("span", "hit-place", place.filter(Boolean).join(" · ")),
  );
  link.href = new URL(url, SITE_ROOT);
  return link;
}

function pageOf(hits, found) {
  const links = hits.slice(0, PAGE).map((hit) => hitLink(hit, found));
  if (hits.length <= PAGE) return links;
  const more = element("button", "", "Show more");
  more.addEventListener("click", () => {
    const next = pageOf(hits.slice(PAGE), found);
    more.replaceWith(...next);
    next[0].focus();
  });
  return [...links, more];
}

/** The best rules, then the best rulings, then the other rules. */
export function resultElements(found) {
  const rulings = pageOf(found.rulings.slice(0, MOST_RULINGS), found);
  if (!rulings.length) return pageOf(found.rules, found);
  const rest = pageOf(found.rules.slice(FIRST_RULES), found);
  return [
    ...pageOf(found.rules.slice(0, FIRST_RULES), found),
    element("h2", "", "Rulings"),
    ...rulings,
    ...(rest.length ? [element("h2", "", "More rules"), ...rest] : []),
  ];
}
