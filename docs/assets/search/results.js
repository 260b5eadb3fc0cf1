// Hits as elements. Text only ever becomes text nodes, so markup in a rule stays text.

import { element, SITE_ROOT } from "../dom.js";

const FIRST_RULES = 5;
const FIRST_OTHERS = 3;
const PAGE = 20;

function marked(text, hit, found) {
  const pieces = [];
  let done = 0;
  for (const [start, end] of found.marks(text, hit)) {
    pieces.push(text.slice(done, start), element("mark", {}, text.slice(start, end)));
    done = end;
  }
  return [...pieces, text.slice(done)];
}

/** An unnumbered part is cited by its section: the slug in its id is only our name for it. */
const shownNumber = (id) => id.replace(/(^|\.)[a-z][a-z0-9-]{2,}.*/, "");

function hitLink(hit, found) {
  const { listing, shown } = hit;
  const { kind, gameName, edition } = hit.shelf.about;
  const sections = listing.section.split(" › ");
  const title = listing.title ? marked(listing.title, hit, found) : [sections.pop()];
  const place = [sections.at(-1), gameName, edition, shown.isOurs && "our summary"];
  const part = shown === listing ? "" : element("strong", {}, ...marked(shown.title || shown.id, hit, found), " ");
  return element(
    `a.hit.hit-${kind}`,
    { href: new URL(shown.url, SITE_ROOT), "data-rule": listing.id },
    element("span.hit-title", {}, listing.id && element("span.hit-id", {}, shownNumber(listing.id)), " ", ...title),
    element("span.hit-text", {}, part, ...marked(found.excerpt(hit), hit, found)),
    element("span.hit-place", {}, place.filter(Boolean).join(" · ")),
  );
}

function pageOf(hits, found, size, what) {
  const links = hits.slice(0, size).map((hit) => hitLink(hit, found));
  if (hits.length <= size) return links;
  const more = element("button", {}, `More ${what}`);
  more.addEventListener("click", () => {
    const next = pageOf(hits.slice(size), found, PAGE, what);
    more.replaceWith(...next);
    next[0].focus();
  });
  return [...links, more];
}

function group(heading, hits, found, size, what = heading.toLowerCase()) {
  return hits.length ? [element("h2", {}, heading), ...pageOf(hits, found, size, what)] : [];
}

export const bestRules = (found) => found.rules.slice(0, FIRST_RULES).map((hit) => hitLink(hit, found));

/** What stands above the best rules (a card that the query names), and what stands below them. */
export function otherResults(found) {
  const cards = group("Cards", found.cards, found, FIRST_OTHERS);
  const rulings = group("Rulings", found.rulings, found, FIRST_OTHERS);
  const rest = group("Other rules", found.rules.slice(FIRST_RULES), found, FIRST_RULES, "rules");
  if (!found.cardsLead) return [[], [...rulings, ...cards, ...rest]];
  return [[...cards, ...(found.rules.length ? [element("h2", {}, "Rules")] : [])], [...rulings, ...rest]];
}
