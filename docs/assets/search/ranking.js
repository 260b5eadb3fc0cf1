// The one ranking: sums of Whoosh's term weights. Mirrors search_index/ranking.py, operation for operation.

import { Analysis, numberKey, pair, pairsOf } from "./analysis.js";
import { Lexicon, readQuery } from "./query.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const shareOf = (stakes, counts) => sum(stakes.filter((_, place) => counts(place))) / sum(stakes);

/** One exported index. `about` is its line in the catalogue. */
export class Shelf {
  constructor(about, exported) {
    this.about = about;
    this.aliases = new Map(Object.entries(exported.aliases));
    this.spellings = exported.spellings;
    this.listings = exported.listings.map(([id, title, section, text, url, names, boost]) => (
      { id, title, section, text, url, names, boost }
    ));
    this.numbers = this.listings.map((listing) => numberKey(listing.id));
    this.packed = exported.weights;
  }

  weights(term) {
    const packed = Object.hasOwn(this.packed, term) ? this.packed[term] : [];
    const weights = new Map();
    for (let at = 0, position = 0; at < packed.length; at += 2) {
      position += packed[at];
      weights.set(position, packed[at + 1]);
    }
    return weights;
  }
}

export class Ranking {
  constructor(settings, shelves) {
    this.shelves = shelves;
    this.tuning = settings.tuning;
    this.aliases = new Map(Object.entries(settings.aliases));
    this.analysis = new Analysis(settings);
    const spellings = [settings, ...shelves].flatMap((each) => each.spellings);
    this.lexicon = new Lexicon(spellings, this.analysis, settings);
  }

  /** Every hit, best first. */
  rank(typed) {
    const query = readQuery(typed, this.lexicon);
    return this.shelves.flatMap((shelf) => this.hits(query, shelf)).sort((one, other) => other.score - one.score);
  }

  hits(query, shelf) {
    const matches = this.matches(query, shelf);
    const required = query.required.map((term) => shelf.weights(term));
    const stakes = query.words.map((_, place) =>
      [...matches.values()].reduce((best, match) => Math.max(best, match.byWord[place]), 0),
    );
    const hits = [];
    shelf.listings.forEach((listing, position) => {
      const match = matches.get(position);
      let score = match ? this.wordScore(match, listing, stakes) : 0;
      for (const number of query.numbers) score += this.numberScore(number, shelf.numbers[position]);
      if (score > 0 && required.every((weights) => weights.has(position))) {
        hits.push({ shelf, listing, score: Math.floor(score * 1000 + 0.5), terms: match?.shares ?? new Map() });
      }
    });
    return hits;
  }

  wordings(query, shelf) {
    const { tuning } = this;
    const wordings = [];
    query.words.forEach((word, start) => {
      for (const [term, share] of word.readings) wordings.push({ terms: [term], share, start, end: start + 1 });
      for (let end = start + 1; end <= Math.min(start + tuning.longest_alias, query.words.length); end += 1) {
        const typed = query.words.slice(start, end).map((each) => each.term);
        const inBook = (typed.length > 1 ? pairsOf(typed) : typed).every((term) => Object.hasOwn(shelf.packed, term));
        const shared = inBook ? tuning.spare_alias : tuning.alias;
        for (const [aliases, share] of [[shelf.aliases, tuning.own_alias], [this.aliases, shared]]) {
          for (const meaning of aliases.get(typed.join(" ")) ?? []) {
            wordings.push({ terms: meaning.split(" "), share: share * word.readings.get(word.term), start, end });
          }
        }
      }
    });
    return wordings;
  }

  matches(query, shelf) {
    const matches = new Map();
    const wordings = this.wordings(query, shelf);
    const zeros = () => query.words.map(() => 0);
    for (const wording of wordings) {
      const weights = wording.terms.map((term) => shelf.weights(term));
      for (const position of weights[0].keys()) {
        if (!weights.every((other) => other.has(position))) continue;
        if (!matches.has(position)) {
          matches.set(position, { byWord: zeros(), byPair: zeros(), shares: new Map(), wordings: [] });
        }
        const match = matches.get(position);
        const weight = (wording.share * sum(weights.map((each) => each.get(position)))) / weights.length;
        for (let place = wording.start; place < wording.end; place += 1) {
          match.byWord[place] = Math.max(match.byWord[place], weight);
        }
        for (const term of wording.terms) match.shares.set(term, Math.max(match.shares.get(term) ?? 0, wording.share));
        match.wordings.push(wording);
      }
    }
    for (const wording of wordings) {
      const neighbours = [
        ...pairsOf(wording.terms).map((term) => [term, wording.share]),
        ...wordings
          .filter((following) => following.start === wording.end)
          .map((following) => [pair(wording.terms.at(-1), following.terms[0]), wording.share * following.share]),
      ];
      for (const [term, share] of neighbours) {
        for (const [position, found] of shelf.weights(term)) {
          const byPair = matches.get(position)?.byPair;
          if (byPair) byPair[wording.start] = Math.max(byPair[wording.start], share * found);
        }
      }
    }
    return matches;
  }

  wordScore(match, listing, stakes) {
    const { tuning } = this;
    const named = Math.max(0, ...listing.names.map((name) => this.namedShare(name, match, stakes)));
    const score = sum([...match.byWord, ...match.byPair]) + tuning.named * named * named * named;
    const covered = shareOf(stakes, (place) => match.byWord[place] > 0);
    return (score * (tuning.partial + (1 - tuning.partial) * covered) * listing.boost) / 100;
  }

  namedShare(name, match, stakes) {
    if (!name.every((term) => match.shares.has(term))) return 0;
    const naming = match.wordings.filter(({ terms }) => terms.some((term) => name.includes(term)));
    const share = shareOf(stakes, (place) => naming.some(({ start, end }) => start <= place && place < end));
    return Math.min(...name.map((term) => match.shares.get(term))) * share;
  }

  numberScore(typed, number) {
    const { tuning } = this;
    if (!number) return 0;
    if (number === typed) return tuning.exact;
    if (number.replaceAll(".", "") === typed.replaceAll(".", "") && !/^[^.]*\.[0-9]/.test(typed)) {
      return tuning.unseparated;
    }
    const depth = number.split(".").length - 1;
    if (number.startsWith(`${typed}.`)) return tuning.beneath / depth;
    if (number.startsWith(typed)) return tuning.unfinished / (depth + 1);
    if (typed.startsWith(`${number}.`)) return tuning.above + depth;
    return 0;
  }
}
