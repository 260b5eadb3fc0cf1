// The one ranking. Mirrors search_index/ranking.py, operation for operation.

import { fold } from "./analysis.js";
import { Reader, total } from "./evidence.js";
import { numberScore, wordings, wordWeights } from "./matching.js";
import { Lexicon, readQuery } from "./query.js";

const rounded = (score) => Math.floor(score * 1000 + 0.5);
const bestFirst = (candidates) => candidates.slice().sort((one, other) => other.score - one.score);

export class Ranking {
  #lexicons = new Map();

  constructor(settings, analysis, shelves) {
    Object.assign(this, { settings, analysis, shelves });
    this.aliases = new Map(Object.entries(settings.aliases));
  }

  /** Every hit, best first. */
  rank(typed) {
    const hits = new Map();
    for (const { reader, position, byNumber, score, covered, signs } of this.candidates(typed)) {
      const { shelf, marked } = reader;
      const shown = shelf.listings[position];
      let listing = shown;
      while (listing.isPart && !byNumber) listing = shelf.listings[listing.parent];
      if (hits.has(listing)) continue;
      hits.set(listing, { shelf, listing, shown, score, terms: marked, covered, named: signs?.named ?? 0 });
    }
    return [...hits.values()];
  }

  candidates(typed) {
    const { longestQuery, closeReading, worth } = this.settings;
    const [text, shelves] = this.inNamedGame(fold([...typed].slice(0, longestQuery).join("")));
    const found = this.firstPass(readQuery(text, this.lexicon(shelves)), shelves);
    const heaviest = found.reduce((most, each) => Math.max(most, each.weight), 0) || 1;
    for (const each of found) each.score = rounded(each.byNumber + each.weight / heaviest);
    for (const each of bestFirst(found).slice(0, closeReading.most)) {
      if (!each.weight) continue;
      each.signs = { weight: each.weight / heaviest, anywhere: each.covered, ...each.reader.signs(each.position) };
      const sum = total(Object.entries(worth).map(([sign, value]) => value * each.signs[sign]));
      each.score = rounded(each.byNumber + closeReading.base + closeReading.scale * sum);
    }
    return bestFirst(found);
  }

  lexicon(shelves) {
    const key = shelves.map((shelf) => shelf.about.file).join();
    if (!this.#lexicons.has(key)) {
      const spellings = [this.settings, ...shelves].flatMap((each) => each.spellings);
      this.#lexicons.set(key, new Lexicon(spellings, this.analysis, this.settings));
    }
    return this.#lexicons.get(key);
  }

  inNamedGame(text) {
    for (const { gamePattern, about } of this.shelves) {
      const rest = gamePattern ? text.replace(gamePattern, " ") : text;
      if (rest !== text && /[a-z0-9]/.test(rest)) {
        return [rest, this.shelves.filter((shelf) => shelf.about.game === about.game)];
      }
    }
    return [text, this.shelves];
  }

  firstPass(query, shelves) {
    const { tuning } = this.settings;
    const ways = shelves.map((shelf) => wordings(query, shelf, this.aliases, tuning));
    const weights = shelves.map((shelf, at) => wordWeights(query, shelf, ways[at]));
    const most = query.words.map((_, place) =>
      Math.max(0, ...weights.map((each) => each[place].reduce((best, weight) => Math.max(best, weight), 0))),
    );
    const stakes = most.map((weight) => weight / (total(most) || 1));
    const found = [];
    shelves.forEach((shelf, at) => {
      const reader = new Reader(query, shelf, ways[at], stakes, this.settings);
      const has = (position, required) =>
        required.split("_").every((term) => shelf.weights(term).has(position)) && shelf.passage(position).has(required);
      for (let position = 0; position < shelf.listings.length; position += 1) {
        let [covered, weight, byNumber] = [0, 0, 0];
        for (let place = 0; place < stakes.length; place += 1) {
          if (weights[at][place][position]) covered += stakes[place];
          weight += weights[at][place][position];
        }
        weight *= tuning.partial + (1 - tuning.partial) * covered;
        for (const number of query.numbers) byNumber += numberScore(number, shelf.numbers[position], tuning);
        if ((weight || byNumber) && query.required.every((required) => has(position, required))) {
          weight *= shelf.listings[position].boost;
          found.push({ reader, position, weight, byNumber, covered, signs: null, score: 0 });
        }
      }
    });
    return found;
  }
}
