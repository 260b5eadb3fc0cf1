// What could be typed at the caret: a pure function of the text, the caret and the game's words.

import { linePattern } from "./grammar.js";
import { Reader, fold } from "./patterns.js";

const MOST_OFFERED = 20;
const LONGEST_LINE = 400;
const LONGEST_TEXT = 300_000;

const lines = (text, heading) => [...text.matchAll(new RegExp(`^[ \\t]*(${heading}) ?:(.*)`, "gim"))];
const values = (text, heading) => lines(text, heading).map((match) => match[2].trim());
const listed = (line) => line.split(";").map((item) => item.replace(/\(.*/, "").trim()).filter(Boolean);
const throughLine = (text, caret) => text.slice(0, `${text}\n`.indexOf("\n", caret));

/** The id of the game that the caret's question is in. */
export function gameAt(text, caret) {
  const name = values(throughLine(text, caret), "game").at(-1) ?? values(text, "game")[0] ?? "";
  return name.slice(0, 80).replace(/[. ]+$/, "").toLowerCase().replace(/[\s:_-]+/g, "-");
}

/** Each suggestion has a `label` and a `kind`; taking it puts `insert` in the place of `from` to `to`. */
export function suggest(text, caret, games, words) {
  const start = text.slice(0, caret).lastIndexOf("\n") + 1;
  const line = text.slice(start, caret);
  if (text.length > LONGEST_TEXT || line.length > LONGEST_LINE || /^\s*[#>]/.test(line)) return [];
  const reader = new Reader(line);
  const section = lines(text.slice(0, start), "question|given|when|then").at(-1)?.[1].toLowerCase() ?? "";
  linePattern(reader, section, namesIn(text, start, words), games, words)(reader.skip(0), () => {});

  // While a word may be unfinished, what finishes it comes before what could follow it.
  const begun = reader.offers.filter(({ at }) => at < line.length);
  const offers = new Map();
  for (const offer of [...begun, ...reader.offers, ...reader.innerOffers]) {
    if (!offers.has(offer.label)) offers.set(offer.label, offer);
  }
  const restOfWord = text.slice(caret, caret + 100).match(/^[\p{L}\p{N}]*/u)[0].length;
  return [...offers.values()].slice(0, MOST_OFFERED).map(({ label, kind, at, after }) => {
    const [isBegun, isMark] = [at < line.length, /^[;,)]$/.test(label)];
    const gap = !isBegun && !isMark && /[^\s(]$/.test(line) ? " " : "";
    const [from, to] = [start + (isMark ? line.trimEnd().length : at), caret + (isBegun ? restOfWord : 0)];
    return { label, kind, from, to: to + (text[to] === " "), insert: gap + label + after };
  });
}

function namesIn(text, lineStart, words) {
  const before = text.slice(0, lineStart);
  const question = before.slice(lines(before, "question").at(-1)?.index ?? 0);
  const given = fold(question.split(/^[ \t]*given ?:/im)[1]?.split(/^[ \t]*(?:when|then) ?:/im)[0] ?? "");
  const defined = values(text, "card").map((line) => line.replace(/ ?\([^()]*\)?\.?$/, "").replace(/^"|"$/g, ""));
  const cards = [...new Set([...defined, ...(words?.cards ?? [])])].filter(Boolean);
  return {
    cards,
    /** The same cards, those under `given:` first. */
    onTable: [...new Set([...cards.filter((name) => given.includes(fold(name))), ...cards])],
    players: listed(values(before, "players").at(-1) ?? "Alice; Bob"),
    places: words?.placeZone ? values(question, words.placeZone).map(listed).at(-1) ?? words.places : [],
  };
}
