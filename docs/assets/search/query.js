// A query as typed, to rule numbers and words. Mirrors search_index/query.py.

import { fold, isAlpha, numberKey, words } from "./analysis.js";
import { completions, corrections } from "./spelling.js";

export class Lexicon {
  constructor(spellings, analysis, settings) {
    this.analysis = analysis;
    this.settings = settings;
    this.written = new Set(spellings);
    this.spellings = [...this.written].sort();
    this.stems = new Set(this.spellings.map((word) => analysis.stem(word)));
  }

  knows(word) {
    return !isAlpha(word) || this.analysis.filler.has(word) || this.stems.has(this.analysis.stem(word));
  }

  completions(word) {
    return completions(word, this.spellings, this.settings.mostCompletions);
  }

  split(word) {
    if (!this.knows(word) && !corrections(word, this.spellings).length && !this.completions(word).length) {
      for (let cut = 2; cut < word.length - 2; cut += 1) {
        const halves = [word.slice(0, cut), word.slice(cut)];
        if (halves.every((half) => this.written.has(half))) return halves;
      }
    }
    return [word];
  }

  readings(word, last) {
    const { shares } = this.settings;
    const guesses = [];
    const guess = (others, share) => guesses.push(...others.map((other) => [other, share]));
    if (this.knows(word)) {
      guess([word], 1);
      if (last && word.length >= 3) {
        guess(this.completions(word), this.written.has(word) ? shares.extended : shares.completed);
      }
    } else {
      guess(this.completions(word), shares.completed);
      guess(corrections(word, this.spellings), shares.corrected);
    }
    const readings = new Map();
    for (const [other, share] of guesses.length ? guesses : [[word, 1]]) {
      addReading(readings, this.analysis.stem(other), share);
    }
    return readings;
  }
}

function addReading(readings, term, share) {
  if (!readings.has(term)) readings.set(term, share);
}

function asTerm(readings, { light, lightStress }) {
  const [term] = readings.keys();
  return { readings, term, stress: light.includes(term) ? lightStress : 1 };
}

export function readQuery(typed, lexicon) {
  const { analysis, settings } = lexicon;
  const { asking, label, bare, wordlike, number } = settings.patterns;
  let text = fold([...typed].slice(0, settings.longestQuery).join(""));
  text = text.replace(/[“”]/g, '"').replace(/[–—−]/g, "-").replace(new RegExp(label, "g"), "§");
  if (new RegExp(bare).test(text)) {
    const asWord = new RegExp(wordlike).test(text) ? [asTerm(new Map([[text.trim(), 1]]), settings)] : [];
    return { numbers: [numberKey(text)], words: asWord, required: [], answers: [], spelling: "" };
  }
  const answers = Object.entries(settings.answers).find(([kind]) => new RegExp(kind).test(text))?.[1] ?? [];
  const numbers = (text.match(new RegExp(number, "g")) ?? []).map(numberKey);
  text = text.replace(new RegExp(number, "g"), " ").replace(new RegExp(asking), "");
  const required = (text.match(/"[^"]*"/g) ?? []).flatMap((phrase) => {
    const pairs = analysis.pairs(phrase);
    return pairs.length ? pairs : analysis.terms(phrase);
  });
  const kept = words(text).flatMap((word) => lexicon.split(word)).filter((word) => !analysis.filler.has(word));
  const readings = kept.map((word, place) => lexicon.readings(word, place === kept.length - 1));
  kept.slice(1).forEach((second, place) => {
    const joined = kept[place] + second;
    if (!isAlpha(joined) || !lexicon.knows(joined)) return;
    for (const half of readings.slice(place, place + 2)) {
      addReading(half, analysis.stem(joined), settings.shares.joined);
    }
  });
  const spelling = words(text).join(" ");
  return { numbers, required, answers, spelling, words: readings.map((each) => asTerm(each, settings)) };
}
