// The judge page. Every event changes `state`, and then calls `draw`.

import { onCtrlEnter } from "../dom.js";
import { fetchJson, remembering } from "../fetching.js";
import { earlierDrafts, loadDraft, saveOpened, saveTyped } from "./drafts.js";
import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { fromFragment, holdsScenario, toFragment } from "./link.js";
import { gameAt, suggest } from "./suggestions.js";
import { View } from "./view.js";

const DAMAGED_LINK = "The scenario in this link is cut short or damaged, and was not opened. Ask for the link again.";
const NO_STORAGE = "This browser is not keeping your draft. Copy it before you leave the page.";

const root = document.querySelector(".judge");
const editor = new Editor(root.querySelector(".editor"));
const view = new View(root, editor, { take, stop });
const engine = new Engine(view.part("[data-engine]"), () => rule());

const state = {
  phase: "opening",
  /** Those with an engine. */
  games: [],
  words: new Map(),
  /** The number of the latest wish: to open a scenario, or for a ruling. A reply to any other is dropped. */
  request: 0,
  /** The rulings shown, with the text that they are for. */
  ruled: null,
  failure: "",
  notice: "",
};
const once = remembering();

function draw(changes = {}) {
  Object.assign(state, changes);
  drawSuggestions();
  view.draw(state);
}

// Suggestions

function suggestions() {
  const words = state.words.get(gameAt(editor.text, editor.caret));
  return suggest(editor.text, editor.caret, state.games.map((game) => game.id), words);
}

function drawSuggestions() {
  const game = gameAt(editor.text, editor.caret);
  view.drawSuggestions(suggestions(), state.words.has(game) ? game : "");
  fetchWords(game);
}

function take(label) {
  const suggestion = suggestions().find((each) => each.label === label);
  if (suggestion) editor.replace(suggestion);
  draw();
}

/** Null if it cannot be had just now. */
function fetchData(name) {
  return once(name, () => fetchJson(new URL(`data/${name}`, import.meta.url))).catch(() => null);
}

/** If the words or the list of games cannot be fetched, the next keystroke or tap tries again. */
async function fetchWords(id) {
  if (!state.games.length) return fetchGames();
  const file = state.games.find((game) => game.id === id)?.files.words;
  const words = file && !state.words.has(id) ? await fetchData(file) : null;
  if (!words || state.words.has(id)) return;
  state.words.set(id, words);
  draw();
}

async function fetchGames() {
  const games = state.games.length ? null : await fetchData("games.json");
  const withEngines = games?.filter((game) => game.starter) ?? [];
  if (withEngines.length) draw({ games: withEngines });
  view.drawStarters(state.games, earlierDrafts());
}

// Ruling

function setFragment(fragment) {
  if (location.hash !== fragment) history.replaceState(null, "", location.href.split("#")[0] + fragment);
}

function marksOf(text, rulings) {
  const lines = text.split("\n");
  const entries = rulings.flatMap((ruling) => Object.entries(ruling.marks));
  return new Map(entries.map(([line, name]) => [Number(line), { name, text: lines[line - 1] }]));
}

/** `isAsked`: the user pressed the button, so the answer is brought into view, unless they have typed on. */
async function rule({ isAsked = false } = {}) {
  const [request, text] = [++state.request, editor.text];
  draw({ phase: "ruling", failure: "" });
  fetchGames();
  let rulings, fragment;
  try {
    [rulings, fragment] = await Promise.all([engine.call("judging.rule", { script: text }), toFragment(text)]);
  } catch (error) {
    if (request === state.request) draw({ phase: "failed", failure: error.message, ruled: null });
    return;
  }
  if (request !== state.request) return;
  draw({ phase: "ruled", ruled: { text, rulings, marks: marksOf(text, rulings) } });
  if (!isAsked || text !== editor.text) return;
  setFragment(fragment);
  const isMistake = rulings.length === 1 && ["invalid", "unsupported"].includes(rulings[0].verdict);
  if (isMistake) editor.showLine(rulings[0].errorLine, "center");
  else view.showResults();
}

/** A scenario that is still being opened is ruled on when it comes, and a tap must not take its place. */
function ask() {
  const isAwaited = state.phase === "opening" && (!editor.text || holdsScenario(location.hash));
  if (!isAwaited) rule({ isAsked: true });
}

function stop() {
  state.request++;
  engine.restart();
  draw({ phase: "failed", failure: "You stopped it.", ruled: null });
}

// Opening

function open(text) {
  editor.area.value = text;
  saveOpened(editor.text);
  Object.assign(state, { ruled: null, notice: "" });
  rule();
}

async function openLink() {
  const request = ++state.request;
  draw({ phase: "opening", ruled: null, failure: "" });
  const text = await fromFragment(location.hash).catch(() => null);
  if (request !== state.request) return;
  if (text === null) draw({ phase: "idle", notice: DAMAGED_LINK });
  else open(text);
}

async function openStarter() {
  const request = ++state.request;
  draw();
  await fetchGames();
  if (request !== state.request) return;
  const wanted = new URLSearchParams(location.search).get("game");
  const game = state.games.find((each) => each.id === wanted) ?? state.games[0];
  if (game && !editor.text) open(game.starter);
  else draw({ phase: "idle" });
}

// Listening

editor.area.addEventListener("input", () => {
  // The address must never hold an older scenario than the draft, or a reload would bring that back.
  setFragment("");
  draw({ notice: saveTyped(editor.text) ? "" : NO_STORAGE });
  if (document.activeElement === editor.area) editor.showLine();
});
// Browsers differ in which of these tell that the caret has moved.
for (const type of ["selectionchange", "keyup", "click", "focus"]) editor.area.addEventListener(type, drawSuggestions);
document.addEventListener("selectionchange", drawSuggestions);
onCtrlEnter(editor.area, ask);
// Or a phone would put its keyboard away at each suggestion.
view.part(".chips").addEventListener("mousedown", (event) => event.preventDefault());
view.part("[data-rule]").addEventListener("click", ask);
view.part(".starters").addEventListener("change", ({ target }) => {
  if (!target.value) return;
  setFragment("");
  open(target.value);
});
addEventListener("hashchange", () => holdsScenario(location.hash) && openLink());
// A phone's keyboard covers the bottom of the page without making it shorter.
for (const type of ["resize", "scroll"]) {
  visualViewport.addEventListener(type, () => {
    const covered = visualViewport.scale > 1.01 ? 0 : innerHeight - visualViewport.height - visualViewport.offsetTop;
    root.style.setProperty("--keyboard", `${Math.max(0, covered)}px`);
  });
}

// Whatever was typed before this script arrived is the draft.
if (editor.text) saveTyped(editor.text);
else editor.area.value = loadDraft();

if (holdsScenario(location.hash)) {
  fetchGames();
  openLink();
} else if (editor.text) rule();
else openStarter();
