// A button at each rule, which opens "Copy link" and "Copy citation".

import { element } from "../dom.js";
import { bookOf, nameOf, wordsOf } from "./rules.js";

const linkTo = (rule) => `${location.origin}${location.pathname}#${rule.id}`;

/** Our summary is never passed off as the publisher's words. */
function citationOf(rule) {
  const [book, { number, title }, { text, isSummary }] = [bookOf(document), nameOf(rule), wordsOf(rule)];
  const place = [number && `rule ${number}`, title && (number ? `(${title})` : title)].filter(Boolean).join(" ");
  const words = book.isSummary || isSummary ? `, in Judgecall's summary: ${text}` : `: “${text}”`;
  return `${book.game}, ${book.edition}, ${place}${text ? words : ""}\n${linkTo(rule)}`;
}

/** A site served over plain HTTP has no clipboard; the text is then left selected, to be copied by hand. */
async function copy(text, panel) {
  panel.querySelector("textarea")?.remove();
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = element("textarea", { readonly: "", "aria-label": "Text to copy" }, text);
    panel.append(field);
    field.select();
    return document.execCommand("copy");
  }
}

function panelFor(rule) {
  const status = element("output");
  const panel = element("div.copying");
  for (const [what, make] of [["link", linkTo], ["citation", citationOf]]) {
    const button = element("button", {}, `Copy ${what}`);
    button.addEventListener("click", async () => {
      const isCopied = await copy(make(rule), panel);
      status.value = isCopied ? `Copied the ${what}` : "Copy it from here";
      panel.dataset.copied = isCopied ? what : "";
    });
    panel.append(button);
  }
  panel.append(status);
  return panel;
}

function close() {
  document.querySelector(".copying")?.remove();
  document.querySelector(".cite[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
}

export function offerCopying() {
  for (const rule of document.querySelectorAll(".md-content [data-depth]")) {
    const button = element("button.cite");
    button.title = "Copy link or citation";
    button.ariaLabel = `Copy link or citation: ${rule.id}`;
    button.ariaExpanded = "false";
    rule.prepend(button);
  }
  document.addEventListener("click", ({ target }) => {
    if (!target.matches(".cite")) return;
    const [rule, wasOpen] = [target.parentElement, target.ariaExpanded === "true"];
    close();
    if (wasOpen) return;
    target.ariaExpanded = "true";
    const panel = panelFor(rule);
    if (rule.matches(".rule")) rule.append(panel);
    else rule.after(panel);
    panel.firstChild.focus();
  });
  document.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape" || !target.closest(".copying")) return;
    document.querySelector(".cite[aria-expanded=true]").focus();
    close();
  });
}
