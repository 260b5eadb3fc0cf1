// The part of a hit's text that shows why it matched. Mirrors search_index/excerpt.py.

/** Where the matched words stand, as [start, end]. */
export function marks(text, matched, analysis) {
  return [...text.matchAll(/[\p{L}\p{N}]+(?:['’][\p{L}\p{N}]+)?/gu)]
    .filter((word) => analysis.wordTerms(word[0]).some((term) => matched.has(term)))
    .map((word) => [word.index, word.index + word[0].length]);
}

export function bestExcerpt({ text, summary }, matched, analysis, settings) {
  const isOurs = summary && !marks(text, matched, analysis).length && marks(summary, matched, analysis).length;
  return (isOurs ? settings.ours : "") + excerpt(isOurs ? summary : text, matched, analysis, settings);
}

function excerpt(text, matched, analysis, { length, lead }) {
  if (text.length <= length) return text;
  const places = marks(text, matched, analysis).map(([start]) => start);
  const starts = places.map((place) => text.slice(0, Math.max(place - lead, 0)).lastIndexOf(" ") + 1);
  const seen = (at) => places.filter((place) => at <= place && place < at + length - lead).length;
  const start = starts.reduce((best, at) => (seen(at) > seen(best) ? at : best), 0);
  let shown = text.slice(start);
  if (shown.length > length) shown = `${shown.slice(0, length).replace(/ [^ ]*$/, "")} …`;
  return start ? `… ${shown}` : shown;
}
