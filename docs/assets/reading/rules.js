// Reads rules out of a chapter page, this one or a fetched one.

const isHeading = (element) => /^H[1-6]$/.test(element.tagName);
const tidy = (text) => text.replace(/\s+/g, " ").trim();

/** A rule's blocks, and then those of the rules beneath it. `start` is the element with its anchor. */
export function* blocksFrom(start) {
  yield start;
  for (let next = start.nextElementSibling; next; next = next.nextElementSibling) {
    if (Number(next.dataset.depth) <= Number(start.dataset.depth)) return;
    if (next.matches(".rule, [data-depth]")) yield next;
  }
}

function headingAbove(start) {
  let depth = Number(start.dataset.depth);
  for (let before = start.previousElementSibling; before; before = before.previousElementSibling) {
    if (before.tagName === "H1") return before;
    if (Number(before.dataset.depth) < depth) {
      if (isHeading(before)) return before;
      depth = Number(before.dataset.depth);
    }
  }
  return null;
}

function titleOf(heading) {
  const words = [...heading.childNodes].filter((node) => !node.matches?.(".number, button"));
  return tidy(words.map((node) => node.textContent).join(""));
}

/** The rule's number as printed, and its title or that of its section. */
export function nameOf(start) {
  const heading = isHeading(start) ? start : headingAbove(start);
  const number = start.querySelector(".number")?.textContent.replace("§", "") ?? "";
  return { number, title: heading ? titleOf(heading) : "" };
}

/** The game, the edition and whose words these are, as the header says. */
export function bookOf(page) {
  const [game, edition, whose] = [...page.querySelectorAll(".strip span")].map((part) => part.textContent);
  return { game, edition, isSummary: whose !== "Official text" };
}

/** The rule's own words as plain text: the publisher's where they are on the page, else ours. */
export function wordsOf(start) {
  const block = isHeading(start) ? [...blocksFrom(start)].find((each, place) => place === 1 && each.matches(".headed")) : start;
  const copy = block?.cloneNode(true) ?? document.createElement("div");
  const isSummary = [...copy.querySelectorAll(":scope > p > .label")].some((label) => label.textContent === "Summary");
  const extras = ".connections, .summary, .example, .reference-note, .number, .label, button, .copying";
  for (const extra of copy.querySelectorAll(extras)) extra.remove();
  const lines = [...copy.querySelectorAll("p, li, tr")].map((line) =>
    line.cells ? [...line.cells].map((cell) => tidy(cell.textContent)).join(" | ") : tidy(line.textContent),
  );
  return { text: lines.filter(Boolean).join("\n"), isSummary };
}
