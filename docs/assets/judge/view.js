// Makes the judge page show its state. Nothing here changes that state, and no timer takes part.
// The page says where it stands in the attributes of `.judge`:
//   data-state  "opening", "idle", "ruling", "ruled" or "failed"
//   data-stale  "true" if the scenario has been edited since the ruling shown
//   data-words  the game whose words are being suggested, once they have loaded

import { button, element } from "../dom.js";
import { enliven } from "../ruling/enliven.js";
import { toFragment } from "./link.js";

export class View {
  #drawn = new Map();
  #ruled = null;

  /** `take` is called with the label of a suggestion that is chosen, and `stop` to give up a ruling. */
  constructor(root, editor, { take, stop }) {
    Object.assign(this, { root, editor, take, stop });
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  draw(state) {
    const isStale = Boolean(state.ruled) && state.ruled.text !== this.editor.text;
    // Any edit may change whether a claim holds, but a mistake stands until its own line is mended.
    const mistakes = state.ruled?.rulings.filter(({ verdict }) => verdict === "invalid").map(({ errorLine }) => errorLine);
    const marks = [...(state.ruled?.marks ?? [])].filter(([line]) => !isStale || mistakes.includes(line));
    this.editor.draw(new Map(marks));
    this.#drawMessage(summary(state, this.editor.text));
    if (this.#ruled !== state.ruled) this.part(".rulings").replaceChildren(...rulingElements(state.ruled));
    this.#ruled = state.ruled;
    this.#redraw(".judge-notice", state.notice, () => [state.notice]);
    this.part(".judge-notice").hidden = !state.notice;
    Object.assign(this.root.dataset, { stale: isStale, state: state.phase });
  }

  drawSuggestions(suggestions, game) {
    const offered = suggestions.map(({ label, kind }) => ({ label, kind }));
    this.#redraw(".chips", offered, (chips) => {
      chips.scrollLeft = 0;
      return offered.map(({ label, kind }) => button(`button.chip.is-${kind}`, label, () => this.take(label)));
    });
    this.root.dataset.words = game;
  }

  drawStarters(games, drafts) {
    const title = (text) => (text.match(/^[ \t]*question ?:(.+)/im)?.[1].trim() || text.trim()).slice(0, 60);
    const group = (label, options) => (options.length ? element("optgroup", { label }, ...options) : "");
    this.#redraw(".starters", [games, drafts], (select) => [
      select.options[0],
      group("Examples", games.map((game) => new Option(game.name, game.starter))),
      group("Your earlier drafts", drafts.map((text) => new Option(title(text), text))),
    ]);
    this.part(".starters").selectedIndex = 0;
  }

  showResults() {
    this.part(".results").focus({ preventScroll: true });
    this.part(".results").scrollIntoView({ block: "start" });
  }

  #drawMessage(said) {
    this.#redraw(".message", said, (message) => {
      const words = element("span", {}, said.text);
      if (said.html) words.innerHTML = said.html; // The renderer has escaped it.
      message.dataset.verdict = said.verdict ?? "";
      const parts = [said.verdict ? element("span.label", {}, said.verdict) : "", " ", words, " "];
      if (said.line) parts.push(button("button.plain", `Go to line ${said.line}`, () => this.editor.goToLine(said.line)));
      if (said.isShown) parts.push(button("button.plain", "See the ruling", () => this.showResults()));
      if (said.isBusy) parts.push(button("button.plain", "Stop", this.stop));
      return parts;
    });
  }

  /** An element is left alone while it would look the same, so that no tap on it is lost. */
  #redraw(selector, content, make) {
    const [target, look] = [this.part(selector), JSON.stringify(content)];
    if (this.#drawn.get(selector) !== look) target.replaceChildren(...make(target));
    this.#drawn.set(selector, look);
  }
}

/** The line above the suggestions. An error stays there until its line is edited. */
function summary({ phase, failure, ruled }, text) {
  if (phase === "ruling") return { text: "Working out the ruling…", isBusy: true };
  if (failure) return { text: `No ruling. ${failure}` };
  if (!ruled) return { text: "" };
  const [{ rulings, marks }, lines] = [ruled, text.split("\n")];
  const faulty = rulings.find(({ errorLine: line }) => line && lines[line - 1] === marks.get(line).text);
  if (faulty && (ruled.text === text || faulty.verdict === "invalid")) {
    return { html: faulty.answer, verdict: faulty.verdict, line: faulty.errorLine };
  }
  if (ruled.text !== text) return { text: "Edited since the last ruling." };
  if (rulings.length > 1) return { text: `${rulings.length} questions are ruled on.`, isShown: true };
  return { html: rulings[0].answer, verdict: rulings[0].verdict, isShown: true };
}

function rulingElements(ruled) {
  const link = async () => location.href.split(/[?#]/)[0] + (await toFragment(ruled.text));
  return (ruled?.rulings ?? []).map(({ question, verdict, html }) => {
    const title = element("h2", {}, question || "Ruling");
    const label = element(`span.label.is-${verdict}`, {}, verdict);
    const box = ruled.rulings.length > 1
      ? element("details.fold.question", {}, element("summary", {}, label, title))
      : element("div.question", {}, title);
    box.insertAdjacentHTML("beforeend", html);
    enliven(box.querySelector(".ruling"), link);
    return box;
  });
}
