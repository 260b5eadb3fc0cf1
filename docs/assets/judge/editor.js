// A plain text area, over a copy of its lines that gives them numbers and marks, and sets its height.

import { element } from "../dom.js";

const MOST_NUMBERED_LINES = 4000;

export class Editor {
  #root;
  #lines;

  constructor(root) {
    this.#root = root;
    this.#lines = root.querySelector(".lines");
    this.area = root.querySelector("textarea");
  }

  get text() {
    return this.area.value;
  }

  get caret() {
    return this.area.selectionEnd;
  }

  /** `marks` maps a line's number to its mark and to the text that earned it. An edited line loses its mark. */
  draw(marks) {
    const all = this.text.split("\n");
    const lines = all.length > MOST_NUMBERED_LINES ? [] : all;
    this.#root.classList.toggle("is-long", !lines.length);
    const rows = this.#lines.children;
    while (rows.length > lines.length) this.#lines.lastChild.remove();
    this.#lines.append(...lines.slice(rows.length).map(() => element("div")));
    [...rows].forEach((row, at) => {
      const mark = marks.get(at + 1);
      const name = mark?.text === lines[at] ? mark.name : "";
      if (row.textContent !== lines[at]) row.textContent = lines[at];
      if (row.className !== name) row.className = name;
    });
    if (lines.length) this.area.scrollTop = 0; // It scrolls for a new line before it has grown.
  }

  /** As if typed, so that Undo takes it back. */
  replace({ from, to, insert }) {
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(from, to);
    if (document.execCommand("insertText", false, insert)) return;
    this.area.setRangeText(insert, from, to, "end");
    this.area.dispatchEvent(new Event("input"));
  }

  showLine(number = this.text.slice(0, this.caret).split("\n").length, block = "nearest") {
    this.#lines.children[number - 1]?.scrollIntoView({ block });
  }

  goToLine(number) {
    const end = this.text.split("\n", number).join("\n").length;
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(end, end);
    this.showLine(number, "center");
  }
}
