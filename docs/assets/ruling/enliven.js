// Gives a rendered ruling its steppers and its buttons, whether the build or the worker made it.

import { button, element } from "../dom.js";
import { chatText } from "./chat.js";
import { addStepper } from "./replay.js";

/** `link` gives the address that leads back to this ruling. */
export function enliven(ruling, link) {
  ruling.querySelectorAll(".replay").forEach(addStepper);
  const said = element("output.aside");

  async function copy(text, done) {
    try {
      await navigator.clipboard.writeText(text);
      said.replaceChildren(done);
    } catch {
      // No clipboard: the page is not on HTTPS, or the browser refused.
      const field = element("textarea", { readonly: "", rows: 4, "aria-label": "Text to copy" }, text);
      said.replaceChildren("Copy it from here:", field);
      field.focus();
      field.select();
    }
  }

  ruling.querySelector(".actions").append(
    button("button.button", "Copy as text", async () => copy(chatText(ruling, await link()), "The ruling is copied.")),
    button("button.button", "Copy link", async () => copy(await link(), "The link is copied.")),
    button("button.button", "Print", () => print()),
    said,
  );
  // On the judge page the fragment holds the scenario, so an outcome's link must leave it alone.
  for (const anchor of ruling.querySelectorAll('.outcome a[href^="#"]')) {
    anchor.addEventListener("click", (event) => {
      event.preventDefault();
      document.getElementById(anchor.hash.slice(1)).scrollIntoView();
    });
  }
  ruling.dataset.ready = "true";
}
