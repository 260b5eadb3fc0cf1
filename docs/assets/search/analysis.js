// Text to terms, by the tables that search_index/analysis.py exports.

export const fold = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f'’]/g, "").replaceAll("ω", "omega");
export const words = (text) => fold(text).match(/[a-z0-9]+/g) ?? [];
export const isAlpha = (word) => /^[a-z]+$/.test(word);
export const numberKey = (number) => (fold(number).match(/[0-9]+|[a-z]+/g) ?? []).join(".");
const pair = (first, second) => `${first}_${second}`;
export const pairsOf = (terms) => terms.slice(1).map((term, place) => pair(terms[place], term));

export class Analysis {
  constructor(settings) {
    this.filler = new Set(settings.filler);
    this.irregular = new Map(Object.entries(settings.irregular));
    this.whole = new Set(settings.whole);
    this.endings = settings.endings.map((ending) => new RegExp(ending));
    this.sentenceEnd = new RegExp(settings.sentenceEnd);
    this.stems = new Map();
    this.written = new Map();
  }

  stem(word) {
    if (!this.stems.has(word)) {
      let stem = this.irregular.get(word) ?? word;
      for (const ending of isAlpha(stem) && !this.whole.has(stem) ? this.endings : []) stem = ending.exec(stem)?.[1] ?? stem;
      this.stems.set(word, stem);
    }
    return this.stems.get(word);
  }

  terms(text) {
    return words(text).filter((word) => !this.filler.has(word)).map((word) => this.stem(word));
  }

  /** The terms of one word as it is written. Every keystroke marks much the same words again. */
  wordTerms(word) {
    if (!this.written.has(word)) this.written.set(word, this.terms(word));
    return this.written.get(word);
  }

  sentences(text) {
    return text.split(this.sentenceEnd).map((sentence) => this.terms(sentence)).filter((terms) => terms.length);
  }

  pairs(text) {
    return this.sentences(text).flatMap(pairsOf);
  }
}
