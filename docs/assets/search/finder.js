// Fetches what a search needs, once, and runs it. No part of the page is touched here.

import { excerpt, marks } from "./excerpt.js";
import { Ranking, Shelf } from "./ranking.js";

export const SITE_ROOT = new URL("../../", import.meta.url);
const kept = new Map();

/** Remember a promise, unless it fails: the next keystroke tries again, as reception may be back. */
function once(key, make) {
  if (!kept.has(key)) {
    kept.set(key, make());
    kept.get(key).catch(() => kept.delete(key));
  }
  return kept.get(key);
}

async function fetchJson(name) {
  const response = await fetch(new URL(`data/${name}`, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.json();
}

export const catalogue = () => once("catalogue", () => fetchJson("catalogue.json"));

function ranking(scope, kind) {
  return once(`${kind} ${scope}`, async () => {
    const { settings, shelves } = await catalogue();
    const chosen = shelves.filter((each) => each.kind === kind && (scope ? each.scope === scope : each.isDefault));
    const load = (about) => once(about.file, async () => new Shelf(about, await fetchJson(about.file)));
    return new Ranking(settings, await Promise.all(chosen.map(load)));
  });
}

/** Rules and rulings, best first. `scope` names a book; an empty one means every game. */
export async function find(query, scope) {
  const [{ settings }, rules, rulings] = await Promise.all([
    catalogue(), ranking(scope, "rules"), ranking(scope, "rulings"),
  ]);
  return {
    rules: rules.rank(query),
    rulings: rulings.rank(query),
    excerpt: (hit) => excerpt(hit.listing.text, hit.terms, rules.analysis, settings.excerpt),
    marks: (text, hit) => marks(text, hit.terms, rules.analysis),
  };
}
