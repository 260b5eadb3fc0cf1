// The picture of the table at one frame, with what differs from the frame before marked.

import { element } from "../dom.js";

/** A frame holds only its changes. This gives the whole table at one of them. */
function tableAt(picture, index) {
  const table = { numbers: {}, areas: {}, facts: {} };
  for (const frame of picture.frames.slice(0, index + 1)) {
    for (const part of Object.keys(table)) Object.assign(table[part], frame[part]);
  }
  const { moment, shuffled = [] } = picture.frames[index];
  return { ...table, moment, shuffled };
}

function inWords(aspect, value) {
  if (value === "yes") return aspect;
  if (aspect === "keywords") return value;
  if (aspect.endsWith(" counters")) return `${value} ${value === "1" ? aspect.slice(0, -1) : aspect}`;
  return aspect === "damage" ? `${value} damage` : `${aspect} ${value}`;
}

/** Each fact as its words, the element that marks it, and its old value if that was another. */
function compared(facts = {}, before = facts) {
  return Object.keys({ ...before, ...facts }).map((aspect) => {
    const [was, is] = [before[aspect], facts[aspect]];
    if (is === undefined) return [inWords(aspect, was), "del"];
    return is === was ? [inWords(aspect, is), "span"] : [inWords(aspect, is), "mark", was];
  });
}

const spoken = (words) => element("span.spoken", {}, words);

function factElements(facts) {
  return facts.flatMap(([text, mark, was]) => {
    const old = was && element("small", {}, ` (was ${was})`);
    return [" ", element(`${mark}.fact`, {}, mark === "del" && spoken("no longer "), text, old)];
  });
}

/** An area's pieces, then those that have just left it. Pieces that look alike are counted together. */
function piecesOf(picture, at, now, before) {
  const [here, were] = [new Set(now.areas[at]), new Set(before.areas[at])];
  const pieces = [...here].map((id) => {
    const facts = compared(now.facts[id], were.has(id) ? before.facts[id] ?? {} : now.facts[id]);
    const isChanged = facts.some(([, mark]) => mark !== "span");
    return { name: picture.pieces[id], facts, mark: !were.has(id) ? "arrived" : isChanged ? "changed" : "same" };
  });
  const isShuffled = now.shuffled.includes(at);
  if (isShuffled) pieces.sort((one, other) => one.name.localeCompare(other.name));
  for (const id of were) if (!here.has(id)) pieces.push({ name: picture.pieces[id], facts: [], mark: "left" });

  const [groups, byLook] = [[], new Map()];
  const keepsOrder = picture.areas[at].ordered && !isShuffled;
  for (const piece of pieces) {
    const look = JSON.stringify(piece);
    if (!byLook.has(look) || (keepsOrder && byLook.get(look) !== groups.at(-1))) {
      groups.push({ ...piece, count: 0 });
      byLook.set(look, groups.at(-1));
    }
    byLook.get(look).count++;
  }
  return groups;
}

function pieceElement({ name, facts, mark, count }) {
  const label = element(mark === "left" ? "del.name" : "span.name", {}, count > 1 && `${count} × `, name);
  const told = ["arrived", "left"].includes(mark) && spoken(` (${mark})`);
  return element(`span.piece.is-${mark}`, {}, label, told, ...factElements(facts));
}

function areaElement(picture, at, now, before) {
  const { name, ordered, in_play: inPlay } = picture.areas[at];
  const pieces = piecesOf(picture, at, now, before);
  const isMixed = pieces.filter((piece) => piece.mark !== "left").length > 1;
  const order = isMixed && ordered && element("small", {}, now.shuffled.includes(at) ? " shuffled" : " top first");
  const held = pieces.length ? pieces.map(pieceElement) : [element("span.piece.is-none", {}, "empty")];
  const label = element("span.area-name", {}, name, order);
  return element(inPlay ? "div.area.in-play" : "div.area", { "data-area": name }, label, element("span.pieces", {}, ...held));
}

export function tableElement(picture, index) {
  const [now, before] = [tableAt(picture, index), tableAt(picture, Math.max(index - 1, 0))];
  // An area that is ever used is drawn throughout, so that the others keep their places.
  const used = [...picture.areas.keys()].filter((at) => picture.frames.some((frame) => frame.areas?.[at]?.length));
  const areas = (player) =>
    used.filter((at) => picture.areas[at].player === player).map((at) => areaElement(picture, at, now, before));
  const sides = picture.players.map((player, at) => {
    const numbers = factElements(compared(now.numbers[at], before.numbers[at] ?? {}));
    const title = element("div.side-name", {}, element("strong", {}, player), ...numbers);
    return element("div.side", { "data-player": player }, title, ...areas(player));
  });
  const moment = element("div.side-name", {}, element(now.moment === before.moment ? "span" : "mark", {}, now.moment));
  return element("div.tabletop", {}, element("div.side.is-shared", {}, moment, ...areas("")), ...sides);
}
