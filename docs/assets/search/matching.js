// The first pass: which entries have the query's words. Mirrors search_index/matching.py.

export function wordings(query, shelf, shared, tuning) {
  const found = [];
  query.words.forEach((word, start) => {
    for (const [term, share] of word.readings) found.push({ terms: [term], share, start, end: start + 1 });
    for (let end = start + 1; end <= Math.min(start + tuning.longest_alias, query.words.length); end += 1) {
      const typed = query.words.slice(start, end).map((each) => each.term);
      const sharedShare = typed.length === 1 && shelf.has(typed[0]) ? tuning.spare_alias : tuning.alias;
      for (const [aliases, share] of [[shelf.aliases, tuning.own_alias], [shared, sharedShare]]) {
        for (const meaning of aliases.get(typed.join(" ")) ?? []) {
          found.push({ terms: meaning.split(" "), share: share * word.readings.get(word.term), start, end });
        }
      }
    }
  });
  return found.filter(({ terms }) => terms.every((term) => shelf.has(term)));
}

/** For each word of the query, the best weight that it finds at each position of the shelf. */
export function wordWeights(query, shelf, ways) {
  const best = query.words.map(() => new Float64Array(shelf.listings.length));
  for (const { terms, share, start, end } of ways) {
    const [first, ...others] = terms.map((term) => shelf.weights(term));
    for (const [position, own] of first) {
      let total = own;
      for (const other of others) total += other.get(position);
      if (Number.isNaN(total)) continue;
      const weight = (share * total) / terms.length;
      for (let place = start; place < end; place += 1) {
        best[place][position] = Math.max(best[place][position], weight * query.words[place].stress);
      }
    }
  }
  return best;
}

export function numberScore(typed, number, tuning) {
  if (!number) return 0;
  if (number === typed) return tuning.exact;
  if (number.replaceAll(".", "") === typed.replaceAll(".", "") && !/^[^.]*\.[0-9]/.test(typed)) {
    return tuning.unseparated;
  }
  const depth = () => number.split(".").length - 1;
  if (number.startsWith(`${typed}.`)) return tuning.beneath / depth();
  if (number.startsWith(typed)) return tuning.unfinished / (depth() + 1);
  if (typed.startsWith(`${number}.`)) return tuning.above + depth();
  return 0;
}
