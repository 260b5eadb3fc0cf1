// Steps forward and back through one outcome. `.replay` says in `data-frame` which frame it shows.

import { button, element } from "../dom.js";
import { tableElement } from "./table.js";

function describe(step, numbered) {
  if (!step) return ["At the start", "The table as it was set. Step on to see what changes."];
  if (!step.dataset.step) {
    const sentences = [...step.querySelectorAll("li")].map((line) => line.firstChild.textContent.trim());
    return ["Routine", [...new Set(sentences)].join(" ")];
  }
  const rules = [...step.querySelectorAll(".source > .number")].flatMap((rule) => [" ", rule.cloneNode(true)]);
  return [`Step ${step.dataset.step} of ${numbered}`, step.querySelector(".step-text").textContent, ...rules];
}

export function addStepper(replay) {
  const picture = JSON.parse(replay.querySelector(":scope > script").textContent);
  const last = picture.frames.length - 1;
  const told = new Map([...replay.querySelectorAll("[data-after]")].map((step) => [Number(step.dataset.after), step]));
  const steps = picture.frames.map((frame) => told.get(frame.after));
  const numbered = replay.querySelectorAll(".step").length;
  let index = 0;

  const back = button("button.button", "‹ Back", () => show(index - 1));
  const forward = button("button.button.primary", "Next ›", () => show(index + 1));
  const slider = element("input", { type: "range", min: 0, max: last, "aria-label": "Step" });
  const controls = element("div.controls", {}, back, slider, forward);
  const [caption, table] = [element("div.caption", { "aria-live": "polite" }), element("div")];
  const stepper = element("div.stepper", { role: "group", "aria-label": "The table, step by step" }, controls, caption, table);

  function show(wanted) {
    steps[index]?.removeAttribute("aria-current");
    index = Math.min(Math.max(wanted, 0), last);
    steps[index]?.setAttribute("aria-current", "step");
    const [place, ...words] = describe(steps[index], numbered);
    caption.replaceChildren(element("span.label", {}, place), " ", ...words);
    caption.classList.toggle("refusal", Boolean(steps[index]?.classList.contains("refusal")));
    table.replaceChildren(tableElement(picture, index));
    slider.value = index;
    slider.setAttribute("aria-valuetext", place);
    // Not `disabled`, which would take the focus from under the keyboard.
    back.setAttribute("aria-disabled", index === 0);
    forward.setAttribute("aria-disabled", index === last);
    replay.dataset.frame = index;
  }

  slider.addEventListener("input", () => show(slider.valueAsNumber));
  controls.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target !== slider && !event.altKey) show(index + by);
  });
  steps.forEach((step, at) => {
    if (!step?.dataset.step) return;
    const jump = button("button.jump", "", () => {
      show(at);
      stepper.scrollIntoView({ block: "nearest" });
    });
    jump.setAttribute("aria-label", `Show the table at step ${step.dataset.step}`);
    step.append(jump);
  });
  replay.prepend(stepper);
  show(0);
}
