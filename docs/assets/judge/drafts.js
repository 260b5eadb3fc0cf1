// What the user has typed: the draft, and the earlier ones that a starter or a link took the place of.

import { SITE_ROOT } from "../dom.js";
import { load, save } from "../storage.js";

const MOST_KEPT = 10;
const key = (name) => `judgecall.${name}.${SITE_ROOT.pathname}`;

function read(name, otherwise) {
  const value = load("localStorage", key(name));
  return value?.constructor === otherwise.constructor ? value : otherwise;
}

const write = (name, value) => save("localStorage", key(name), value);

/** The draft as this tab last read or wrote it. Any other in storage is another tab's. */
let own = null;

export const loadDraft = () => (own = String(read("draft", {}).text ?? ""));
export const earlierDrafts = () => read("drafts", []).map(String);

function shelveDraft(text) {
  const old = read("draft", {});
  const kept = old.isTyped && String(old.text).trim() ? [old.text, ...earlierDrafts()] : earlierDrafts();
  write("drafts", [...new Set(kept)].filter((each) => each !== text).slice(0, MOST_KEPT));
}

export function saveTyped(text) {
  if (read("draft", {}).text !== own) shelveDraft(text);
  return write("draft", { text: (own = text), isTyped: true });
}

/** For a text that takes the draft's place. What was typed before it is kept. */
export function saveOpened(text) {
  if (loadDraft() === text) return;
  const isTyped = earlierDrafts().includes(text);
  shelveDraft(text);
  write("draft", { text: (own = text), isTyped });
}
