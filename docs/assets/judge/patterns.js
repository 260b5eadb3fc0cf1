// Patterns that read a line up to the caret, and offer their words when they reach it.
//
// A pattern is a function (position, next), which calls `next` with each position at which it could end.

/** As the engine compares names, and of the same length, so that positions hold. */
export const fold = (text) => text.replace(/[‘’]/g, "'").replaceAll("İ", "I").toLowerCase();

export const nothing = (at, next) => next(at);
export const maybe = (part) => either(part, nothing);

export const row = (...parts) => (at, next) => {
  parts.reduceRight((rest, part) => (from) => part(from, rest), next)(at);
};

export const either = (...parts) => (at, next) => {
  const ends = new Set();
  for (const part of parts) part(at, (end) => ends.add(end));
  ends.forEach((end) => next(end));
};

export const repeated = (part) => (at, next) => {
  const ends = new Set([at]);
  for (const end of ends) part(end, (further) => ends.add(further));
  ends.forEach((end) => next(end));
};

export class Reader {
  /** Words that begin with what is typed, and names in which a later word does. */
  offers = [];
  innerOffers = [];

  constructor(line) {
    this.line = fold(line);
  }

  skip(position) {
    return position + this.line.slice(position).match(/^\s*/)[0].length;
  }

  /** Any one of the words. The longest that is there is read, as in the language itself. */
  word = (list, kind = "word", after = " ") => (at, next) => {
    const typed = this.line.slice(at);
    let longest = 0;
    for (const label of list) {
      const word = fold(label);
      if (typed.startsWith(word)) {
        const runsOn = /^[\p{L}\p{N}]{2}/u.test(typed.slice(word.length - 1));
        if (!runsOn) longest = Math.max(longest, word.length);
      } else if (word.startsWith(typed)) this.offers.push({ label, kind, at, after });
      else if (typed.length > 1 && word.includes(` ${typed}`)) this.innerOffers.push({ label, kind, at, after });
    }
    if (longest) next(this.skip(at + longest));
  };

  /** Text that is read and never offered. */
  match = (expression) => (at, next) => {
    const found = this.line.slice(at).match(expression);
    if (found) next(this.skip(at + found[0].length));
  };
}
