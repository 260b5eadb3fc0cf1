// Fetches what a search needs, once, and runs it. No part of the page is touched here.

import { fetchJson, remembering } from "../fetching.js";
import { Analysis } from "./analysis.js";
import { bestExcerpt, marks } from "./excerpt.js";
import { Ranking } from "./ranking.js";
import { Shelf } from "./shelf.js";

const once = remembering();
const fetchData = (name) => fetchJson(new URL(`data/${name}`, import.meta.url));

export const catalogue = () =>
  once("catalogue", async () => {
    const listed = await fetchData("catalogue.json");
    return { ...listed, analysis: new Analysis(listed.settings) };
  });

function ranking(scope, kind) {
  return once(`${kind} ${scope}`, async () => {
    const { settings, shelves, analysis } = await catalogue();
    const chosen = shelves.filter((each) => each.kind === kind && (scope ? each.scope === scope : each.isDefault));
    const load = (about) => once(about.file, async () => new Shelf(about, await fetchData(about.file), analysis));
    return new Ranking(settings, analysis, await Promise.all(chosen.map(load)));
  });
}

/** The rules, best first. `scope` names a book; an empty one means every game. */
export async function findRules(query, scope) {
  const [{ settings, analysis }, rules] = await Promise.all([catalogue(), ranking(scope, "rules")]);
  return {
    rules: rules.rank(query),
    rulings: [],
    cards: [],
    excerpt: (hit) => bestExcerpt(hit.shown, hit.terms, analysis, settings.excerpt),
    marks: (text, hit) => marks(text, hit.terms, analysis),
  };
}

/** Adds the rulings and the cards, whose files are not fetched until the rules can be shown. */
export async function findMore(query, scope, found) {
  const { relevant } = (await catalogue()).settings;
  const [rulings, cards] = await Promise.all(
    ["rulings", "cards"].map(async (kind) =>
      (await ranking(scope, kind)).rank(query).filter((hit) => hit.covered >= relevant[kind] || hit.named >= relevant.named),
    ),
  );
  const cardsLead = cards[0]?.named >= relevant.leading && cards[0].named > (found.rules[0]?.named ?? 0);
  return { ...found, rulings, cards, cardsLead };
}

export const find = async (query, scope) => findMore(query, scope, await findRules(query, scope));
