// A ruling as plain text, read from the page, so that it says just what the page does.

const all = (root, selector) => [...root.querySelectorAll(selector)];

function words(node) {
  const copy = node.cloneNode(true);
  for (const mark of all(copy, "mark")) mark.replaceWith(`>>>${mark.textContent}<<<`);
  for (const label of all(copy, ".label")) label.replaceWith(`${label.textContent.toUpperCase()}:`);
  for (const aside of all(copy, "p.aside")) aside.prepend(". ");
  return copy.textContent.trim();
}

function stepLine(step) {
  const rules = all(step, ".source > .number").map(words);
  return `${step.dataset.step}. ${words(step.querySelector(".step-text"))} [${rules.join(", ")}]`;
}

/** The rules are cited by number and not quoted, which keeps it short enough for a chat. */
export function chatText(ruling, link) {
  const { question, source } = ruling.dataset;
  const answer = all(ruling, ".answer :is(p, li)").map((part) => (part.matches("li") ? "- " : "") + words(part));
  const paths = all(ruling, ".path").map((path) => [
    ...all(path, ":scope > :is(h2, h3), .choices > p").map(words),
    ...all(path, ".step").map(stepLine),
    ...all(path, ":scope > .notice").map(words),
  ]);
  const claims = all(ruling, ".claims > li").map(words);
  const notes = all(ruling, ".notes > li").map((note) => `Note: ${words(note)}`);
  const blocks = [[question, ...answer], ...paths, claims, notes, [source, link]];
  return blocks.map((lines) => lines.filter(Boolean).join("\n")).filter(Boolean).join("\n\n");
}
