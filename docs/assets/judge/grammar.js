// The shape of the scenario language's lines, only as closely as suggestions need it. The engine alone rules on them.

import { either, fold, maybe, nothing, repeated, row } from "./patterns.js";

const LATER_SECTIONS = { question: ["given:", "when:", "then:"], given: ["when:", "then:"], when: ["then:"] };

export function linePattern(reader, section, names, games, words) {
  const { word } = reader;
  const game = row(word(["game:"]), word(games, "word", "\n"));
  const headings = either(word(LATER_SECTIONS[section] ?? [], "word", "\n  "), word(["question:"]));
  const definitions = either(row(word(["card:"]), word(words?.cards ?? [], "card")), word(["players:"]));
  if (section === "") return either(game, definitions, headings);
  if (section === "question") return either(headings, definitions, game);
  if (!words) return headings;
  return either({ given, when, then }[section](terms(reader, names, words), words), headings);
}

function terms(reader, names, words) {
  const { word, match } = reader;
  const say = (...list) => word(list);
  const zones = [...words.zones, ...names.places];
  const [player, zone, number] = [word(names.players, "player"), word(zones, "zone"), match(/^[+-]?\d+/)];
  const owner = (at, next) => {
    const name = names.players.find((each) => reader.line.startsWith(`${fold(each)}'s `, at));
    next(name ? reader.skip(at + name.length + 2) : at);
  };
  const count = match(/^(\d+ ?[x×] )?/);
  const card = row(count, owner, word(names.onTable, "card"), match(/^(\([^()]*\) ?)?(#\d+)?/));
  return {
    word, match, say, zones, player, zone, number, card,
    anyCard: row(count, word(names.cards, "card")),
    term: either(word(words.others), card, word(names.places, "zone"), player, zone, number),
    point: word(words.points),
    keyword: word(words.keywords),
    list: (item) => row(item, repeated(row(say(";"), item))),
  };
}

function given({ word, match, say, zones, player, anyCard, point, keyword, list }, words) {
  const colon = (keys, kind) => word(keys.map((key) => `${key}:`), kind);
  const states = words.states.filter((state) => state !== "gone");
  const attribute = either(
    word([...words.printings, ...states, "used", "text ignored"], "word", ""),
    row(word(words.brackets), match(/^([+-]?\d+|[^,()]+(?=[,)]))/)),
    row(say("has"), keyword),
    row(say("owner"), player),
  );
  const brackets = row(word(["("], "word", ""), attribute, repeated(row(say(","), attribute)), say(")"));
  const entries = list(row(anyCard, maybe(brackets)));
  return either(
    row(player, either(row(colon(zones, "zone"), entries), colon(words.givenValues), row(say("played this turn:"), entries))),
    row(colon(words.placeZone ? [words.placeZone] : [], "zone"), entries),
    row(say("turn:"), player),
    row(say("phase:"), point),
    row(say("costs:"), say("ignored")),
    ...Object.entries(words.settings).map(([name, options]) => row(colon([name]), word(options))),
  );
}

function when(terms, words) {
  const { word, match, say, player, zone, number, card, term, point, keyword, list } = terms;
  const slots = {
    NOTHING: nothing, NUMBER: number, NUMBERS: list(number), CARD: card, CARDS: list(card), PLAYER: player, ZONE: zone,
    TERMS: list(term), OPTIONS: list(either(word(words.options), keyword, say("additional cost"))),
  };
  const slot = (name) => slots[name] ?? term;
  const deeds = Object.entries(words.verbs).map(([verb, { subject, clauses }]) => {
    const clause = either(...Object.entries(clauses).map(([name, kind]) => row(say(name), slot(kind))));
    return row(word([verb], "verb"), slot(subject), repeated(clause));
  });
  const answers = [
    row(word(["targets", "chooses", "accepts", "declines", "orders"], "verb"), list(term)),
    row(word(["assigns"], "verb"), list(row(number, say("to"), term))),
  ];
  const action = row(player, either(...deeds, ...answers));
  return either(
    action,
    word(words.steps, "verb"),
    row(match(/^continue to /), point),
    row(say("check"), claim(terms, words)),
    show(terms, words),
    row(either(say("illegal:"), match(/^illegal by [^:]*:/)), action),
    say("chance chooses"),
  );
}

const then = (terms, words) => either(show(terms, words), claim(terms, words));

function show({ word, say, player, zone, card }, words) {
  const ofPlayer = row(player, either(zone, word(words.playerValues)));
  return row(say("show"), either(ofPlayer, row(card, word(words.cardValues)), say("actions")));
}

function claim({ word, say, player, zone, number, card, point, keyword, list }, words) {
  const gameValues = { winner: ["draw", "none"], turn: [], priority: ["none"], ...words.gameValues };
  const ofPlayer = either(
    row(zone, either(row(say("="), number), row(say("holds"), maybe(say("no")), card))),
    row(word(words.playerValues), say("="), number),
  );
  const ofCard = either(
    row(say("in", "not in"), player, zone),
    row(say("is", "is not"), word(words.states)),
    row(say("has", "lacks"), keyword),
    row(word(words.cardValues), say("="), number),
    row(say("resolves before"), card),
  );
  const expectation = either(
    row(player, ofPlayer),
    row(card, ofCard),
    ...Object.entries(gameValues).map(([name, options]) => row(say(`${name} =`), either(word(options), player))),
    row(say("phase ="), point),
    word([...["stack", ...words.gameNumbers].map((name) => `${name} =`), "cites"]),
  );
  return either(expectation, row(say("possibly:", "never:"), list(expectation)));
}
