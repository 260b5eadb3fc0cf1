// One exported index. Mirrors search_index/shelf.py.

import { numberKey, pairsOf } from "./analysis.js";

function remembered(kept, key, make) {
  if (!kept.has(key)) kept.set(key, make());
  return kept.get(key);
}

class Passage {
  constructor(listing, analysis) {
    const texts = [listing.isBare ? "" : listing.text, listing.summary];
    this.sentences = [...listing.names, ...texts.flatMap((text) => analysis.sentences(text))];
    this.terms = new Set(this.sentences.flat());
  }

  hasNear(first, second, reach) {
    return this.sentences.some((sentence) =>
      sentence.some((term, place) => term === first && sentence.slice(place + 1, place + 1 + reach).includes(second)),
    );
  }

  has(required) {
    return this.terms.has(required) || this.sentences.some((sentence) => pairsOf(sentence).includes(required));
  }
}

/** `about` is its line in the catalogue. */
export class Shelf {
  #weights = new Map();
  #passages = new Map();
  #numbers;

  constructor(about, exported, analysis) {
    Object.assign(this, { about, analysis, spellings: exported.spellings, packed: exported.weights });
    this.aliases = new Map(Object.entries(exported.aliases));
    this.gamePattern = exported.gamePattern && new RegExp(exported.gamePattern, "g");
    this.listings = exported.listings.map(
      ([id, title, section, text, url, names, boost, summary, parent, isPart, isBare, asked, isOurs]) => (
        { id, title, section, text, url, names, boost, summary, parent, isPart, isBare, asked, isOurs }
      ),
    );
  }

  get numbers() {
    return (this.#numbers ??= this.listings.map((listing) => numberKey(listing.id)));
  }

  has(term) {
    return Object.hasOwn(this.packed, term);
  }

  weights(term) {
    return remembered(this.#weights, term, () => {
      const [packed, weights] = [this.has(term) ? this.packed[term] : [], new Map()];
      for (let at = 0, position = 0; at < packed.length; at += 2) {
        position += packed[at];
        weights.set(position, packed[at + 1]);
      }
      return weights;
    });
  }

  passage(position) {
    return remembered(this.#passages, position, () => new Passage(this.listings[position], this.analysis));
  }

  /** From the parent up to the chapter. */
  above(position) {
    const { parent } = this.listings[position];
    return parent < 0 ? [] : [parent, ...this.above(parent)];
  }
}
