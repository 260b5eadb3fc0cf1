// The search dialog: opening it, the choice of game, and the keyboard.

import { catalogue, find } from "./finder.js";
import { element, resultElements } from "./results.js";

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

function say(text) {
  status.value = "";
  results.replaceChildren(element("p", "", text));
}

function show(query, found) {
  if (!query.trim()) {
    say("Type a rule number, a keyword or a question. Players' words and typos are understood.");
  } else if (!found.rules.length && !found.rulings.length) {
    say(`Nothing matches. Try other words${select.value ? ", or all games" : ""}.`);
  } else {
    status.value = found.rules.length === 1 ? "1 rule" : `${found.rules.length} rules`;
    results.replaceChildren(...resultElements(found));
    results.scrollTop = 0;
  }
}

function update() {
  const query = input.value;
  memory("sessionStorage", "query", query);
  status.value = "Loading…";
  const search = offerScopes()
    .then(() => find(query, select.value))
    .then(
      (found) => search === latest && show(query, found),
      () => search === latest && say("The search could not be loaded. Check the connection, or reload the page."),
    );
  latest = search;
}

function open(query = input.value || memory("sessionStorage", "query")) {
  input.value = query ?? "";
  dialog.showModal();
  input.select();
  update();
}

function moveFocus(by) {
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
  await latest;
  results.querySelector("a")?.click();
});
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.closest("a, [data-close]")) dialog.close();
});
dialog.addEventListener("keydown", (event) => {
  event.stopPropagation(); // Material turns pages on some letters.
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
