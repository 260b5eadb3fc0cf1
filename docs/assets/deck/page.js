// The deck page. `.deck` has `data-state`: idle, checking, failed, or the verdict on the list as it stands.

import { element, onCtrlEnter } from "../dom.js";
import { Engine } from "../judge/engine.js";
import { load, save } from "../storage.js";

const DRAFT = "judgecall-deck";
const LINE_HEIGHT = 24;

const root = document.querySelector(".deck");
const game = document.querySelector("[data-game]");
const format = document.querySelector("[data-format]");
const area = root.querySelector("textarea");
const status = root.querySelector(".deck-status");
const report = root.querySelector(".deck-report");
const engine = new Engine(root.querySelector("[data-engine]"), () => check());

/** Rises with every check and edit, so that an answer about an earlier list is dropped. */
let request = 0;

function show(state, message = "", html = "") {
  status.textContent = message;
  report.innerHTML = html; // The job has escaped every word of the list.
  root.dataset.state = state;
}

async function check() {
  const mine = ++request;
  if (!game.value) {
    show("idle", "Choose a game first.");
    return game.focus();
  }
  show("checking", "Checking…");
  try {
    const answer = await engine.call("deck.check", { game: game.value, text: area.value, format: format.value });
    if (mine !== request) return;
    show(answer.verdict, "", answer.html);
    report.focus({ preventScroll: true });
    report.scrollIntoView();
  } catch (error) {
    if (mine === request) show("failed", `The deck was not checked. ${error.message}`);
  }
}

function changed() {
  request++;
  const wasChecked = !["idle", "opening"].includes(root.dataset.state);
  if (wasChecked) show("idle", "Changed since the last check.");
  save("sessionStorage", DRAFT, { game: game.value, format: format.value, text: area.value });
}

function offerFormats() {
  const names = JSON.parse(game.selectedOptions[0]?.dataset.formats ?? "[]");
  const options = names.map((name) => element("option", { value: name }, name[0].toUpperCase() + name.slice(1)));
  format.replaceChildren(element("option", { value: "" }, "The list's format"), ...options);
  format.hidden = !names.length;
}

function choose(select, value) {
  if ([...select.options].some((option) => option.value === value)) select.value = value;
}

function selectLine(number) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
  area.scrollTop = (number - 4) * LINE_HEIGHT;
  area.scrollIntoView({ block: "center" });
}

/** Whatever was chosen or typed before this script arrived stays. */
function restore() {
  const draft = load("sessionStorage", DRAFT);
  if (!game.value) choose(game, new URLSearchParams(location.search).get("game") ?? draft?.game);
  offerFormats();
  choose(format, draft?.format);
  area.value ||= draft?.text ?? "";
}

game.addEventListener("change", offerFormats);
for (const select of [game, format]) select.addEventListener("change", changed);
area.addEventListener("input", changed);
onCtrlEnter(area, check);
report.addEventListener("click", ({ target }) => target.dataset.line && selectLine(Number(target.dataset.line)));
root.querySelector("[data-check]").addEventListener("click", check);

restore();
root.querySelector("[data-check]").disabled = false;
show("idle");
