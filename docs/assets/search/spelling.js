// What an unfinished or misspelt word may stand for. Mirrors search_index/spelling.py.

export function completions(start, spellings, most) {
  const found = spellings.filter((word) => word.startsWith(start) && word !== start);
  return found.sort((one, other) => one.length - other.length).slice(0, most);
}

export function corrections(typed, spellings) {
  if (typed.length < 4) return [];
  for (const slips of typed.length >= 7 ? [1, 2] : [1]) {
    const near = spellings.filter(
      (word) =>
        Math.abs(word.length - typed.length) <= slips &&
        (slips === 1 || word[0] === typed[0]) &&
        within(typed, word, slips),
    );
    if (near.length) return near;
  }
  return [];
}

function within(one, other, slips) {
  let same = 0;
  while (same < Math.min(one.length, other.length) && one[same] === other[same]) same += 1;
  const [left, right] = [one.slice(same), other.slice(same)];
  if (!left || !right) return left.length + right.length <= slips;
  if (slips === 0) return false;
  const swapped = left.slice(0, 2) === right.slice(1, 2) + right.slice(0, 1);
  return (
    within(left.slice(1), right.slice(1), slips - 1) ||
    within(left.slice(1), right, slips - 1) ||
    within(left, right.slice(1), slips - 1) ||
    (swapped && within(left.slice(2), right.slice(2), slips - 1))
  );
}
