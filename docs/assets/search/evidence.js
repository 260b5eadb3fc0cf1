// The second pass: a close reading of the best entries. Mirrors search_index/evidence.py.

import { words } from "./analysis.js";

export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const within = (ways, terms) => ways.filter((way) => way.terms.every((term) => terms.has(term)));

/** Measures entries of one shelf against one query. */
export class Reader {
  constructor(query, shelf, ways, stakes, settings) {
    Object.assign(this, { query, shelf, ways, stakes, settings });
    this.marked = new Set(ways.flatMap((way) => way.terms));
    this.namedAt = new Map();
  }

  signs(position) {
    const [listing, passage] = [this.shelf.listings[position], this.shelf.passage(position)];
    const above = this.shelf.above(position);
    const headings = above.flatMap((place) => this.shelf.listings[place].names.flat());
    const ways = within(this.ways, passage.terms);
    const [sentence, focus] = this.best(passage.sentences, ways);
    const [asked, aptness] = this.best(listing.asked.map((question) => question.split(" ")), this.ways);
    const named = this.named(position);
    const placed = this.cover(this.ways, { has: (term) => passage.terms.has(term) || headings.includes(term) });
    const section = Math.max(0, ...above.map((place) => this.named(place)));
    const wholeName = named * named * named * named;
    return {
      own: this.cover(ways, passage.terms),
      placed: placed * placed,
      sentence: sentence * sentence,
      focus: sentence * focus,
      neighbours: this.neighbours(passage, ways),
      named,
      whole_name: wholeName,
      titled: listing.title ? wholeName : 0,
      literal: named ? (this.literal(listing.title) * listing.boost) / 100 : 0,
      under: placed * Math.max(named, section),
      asked: (asked * asked * (1 + aptness)) / 2,
      cited: listing.asked.length / (listing.asked.length + 1),
      answers: this.query.answers.some((term) => passage.terms.has(term)) ? placed : 0,
      bare: listing.isBare ? 1 - wholeName : 0,
      standing: listing.boost / 100,
    };
  }

  literal(title) {
    const parts = title.split(new RegExp(this.settings.titleParts)).map((part) => words(part).join(" "));
    const typed = this.query.spelling;
    if (parts.includes(typed)) return 1;
    return parts.some((part) => part.startsWith(typed)) ? 0.5 : 0;
  }

  cover(ways, terms) {
    const shares = this.stakes.map(() => 0);
    for (const { share, start, end } of within(ways, terms)) {
      for (let place = start; place < end; place += 1) shares[place] = Math.max(shares[place], share);
    }
    return total(this.stakes.map((stake, place) => stake * shares[place]));
  }

  best(sentences, ways) {
    let best = [0, 0];
    for (const sentence of sentences) {
      const said = within(ways, { has: (term) => sentence.includes(term) });
      if (!said.length) continue;
      const used = new Set(said.flatMap((way) => way.terms));
      const [cover, focus] = [this.cover(said, used), used.size / sentence.length];
      if (cover > best[0] || (cover === best[0] && focus > best[1])) best = [cover, focus];
    }
    return best;
  }

  named(position) {
    if (!this.namedAt.has(position)) {
      const shares = this.shelf.listings[position].names.map((name) => {
        if (!name.every((term) => this.marked.has(term))) return 0;
        const terms = new Set(name);
        const said = within(this.ways, terms);
        return name.every((term) => said.some((way) => way.terms.includes(term))) ? this.cover(said, terms) : 0;
      });
      this.namedAt.set(position, Math.max(0, ...shares));
    }
    return this.namedAt.get(position);
  }

  neighbours(passage, ways) {
    const { near } = this.settings;
    const shares = this.stakes.map(() => 0);
    for (const { terms, share, start, end } of ways) {
      if (end - start > 1 && (terms.length === 1 || passage.hasNear(terms[0], terms[1], near))) {
        for (let place = start; place < end - 1; place += 1) shares[place] = Math.max(shares[place], share);
      }
      for (const other of ways) {
        if (other.start === end && passage.hasNear(terms.at(-1), other.terms[0], near)) {
          shares[end - 1] = Math.max(shares[end - 1], share * other.share);
        }
      }
    }
    return total(shares) / Math.max(shares.length - 1, 1);
  }
}
