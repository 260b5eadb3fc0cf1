// The search dialog: opening it, the choice of game, and the keyboard.

import { element } from "../dom.js";
import { catalogue, findMore, findRules } from "./finder.js";
import { bestRules, otherResults } from "./results.js";

const HINT = "Type a rule number, a keyword, a card or a question. Players' words and typos are understood.";

const dialog = document.querySelector(".finder");
const [input, select, status, results] = ["input", "select", "output", ".finder-results"].map((part) =>
  dialog.querySelector(part),
);
const address = new URLSearchParams(location.search);
let latest = Promise.resolve();

/** Storage may be switched off; the search then merely forgets. */
function memory(storage, key, value) {
  try {
    if (value !== undefined) window[storage].setItem(`judgecall.${key}`, value);
    return window[storage].getItem(`judgecall.${key}`);
  } catch {
    return null;
  }
}

async function offerScopes() {
  const books = (await catalogue()).shelves.filter((shelf) => shelf.kind === "rules");
  if (select.options.length) return;
  const name = (book) => (book.isDefault ? book.gameName : `${book.gameName}: ${book.edition}`);
  select.append(new Option("All games", ""), ...books.map((book) => new Option(name(book), book.scope)));
  const wanted = address.get("game") ?? (dialog.dataset.scope || memory("localStorage", "scope"));
  select.value = books.some((book) => book.scope === wanted) ? wanted : "";
}

const saying = (text) => element("p", {}, text);

function counts(found) {
  const counted = (hits, noun) => `${hits.length} ${noun}${hits.length === 1 ? "" : "s"}`;
  return [counted(found.rules, "rule"), found.cards.length && counted(found.cards, "card")].filter(Boolean).join(", ");
}

/** The best rules are shown as soon as they can be, and stay in place while the rest is put around them. */
async function search(isStale) {
  await offerScopes();
  const [query, scope] = [input.value, select.value];
  if (isStale()) return;
  const rules = await findRules(query, scope);
  if (isStale()) return;
  results.replaceChildren(...(query.trim() ? bestRules(rules) : [saying(HINT)]));
  results.scrollTop = 0;
  const found = await findMore(query, scope, rules).catch(() => null);
  if (isStale()) return;
  const [above, below] = otherResults(found ?? rules);
  results.prepend(...above);
  results.append(...below, ...(found ? [] : [saying("Rulings and cards could not be loaded.")]));
  if (!results.firstChild) results.append(saying(`Nothing matches. Try other words${scope ? ", or all games" : ""}.`));
  status.value = results.querySelector("a") ? counts(found ?? rules) : "";
  Object.assign(dialog.dataset, { state: "done", query });
}

function update() {
  memory("sessionStorage", "query", input.value);
  status.value = "Loading…";
  dialog.dataset.state = "busy";
  const own = search(() => own !== latest).catch(() => {
    if (own !== latest) return;
    status.value = "";
    results.replaceChildren(saying("The search could not be loaded. Check the connection, or reload the page."));
    dialog.dataset.state = "failed";
  });
  latest = own;
}

/** Keys pressed while the search is busy act on its answer, not on the one before. */
async function settled() {
  for (let awaited; awaited !== latest; ) await (awaited = latest);
}

function open(query = input.value || memory("sessionStorage", "query")) {
  input.value = query ?? "";
  dialog.showModal();
  input.select();
  update();
}

async function moveFocus(by) {
  await settled();
  const stops = [input, ...results.querySelectorAll("a, button")];
  stops[Math.max(stops.indexOf(document.activeElement) + by, 0)]?.focus();
}

for (const button of document.querySelectorAll("[data-find]")) button.addEventListener("click", () => open());
input.addEventListener("input", update);
select.addEventListener("change", () => {
  memory("localStorage", "scope", select.value);
  update();
});
input.form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await settled();
  if (dialog.open) results.querySelector("a")?.click();
});
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.closest("a, [data-close]")) dialog.close();
});
dialog.addEventListener("keydown", (event) => {
  event.stopPropagation(); // Material turns pages on some letters.
  const isLetter = /^(\S|Backspace)$/.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (isLetter && results.contains(event.target)) {
    input.focus();
    input.setSelectionRange(input.value.length, input.value.length);
  }
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") dialog.close();
  if (by && event.target !== select) {
    event.preventDefault();
    moveFocus(by);
  }
});
document.addEventListener("keydown", (event) => {
  const isTyping = event.target.closest("textarea, select, [contenteditable], input:not([type=radio], [type=checkbox])");
  if (event.key === "/" && !isTyping) {
    event.preventDefault();
    open();
  }
});
if (address.has("q")) open(address.get("q"));
