// "Save for offline". The service worker does the work; this shows where it stands, in `data-offline`:
// "unavailable", "unsaved", "saving", "failed", "checking", "saved", "updating" or "updated".

import { SITE_ROOT, button, element, megabytes } from "../dom.js";

const SAVED = "Saved on this device: the rules, search and the judge work offline.";
const workers = navigator.serviceWorker;
const panel = document.querySelector("[data-offline]");
const [words, bar] = [element("span", { role: "status" }), element("progress", { "aria-label": "Saving" })];
const saveButton = button("button.button", "Save for offline", save);
const removeButton = button("button.plain", "Remove the copy", () => ask("remove"));
const reloadButton = button("button.plain", "Reload", () => location.reload());
const banner = element("div.updated", { role: "status" }, "The site has been updated. ", reloadButton);

/** The saved version that this page came from, if it came from one. */
let shownVersion;
/** From a tap on the button until its result. Reports on anything earlier are dropped. */
let isSaving = false;

function wording({ state, done, total, cause, isCurrent }) {
  const progress = total ? `: ${megabytes(done)} of ${megabytes(total)}` : "…";
  return {
    unavailable: "Saving for offline needs an https:// address or localhost, and a browser that allows it.",
    unsaved: "Keep the rules, search and the judge on this device.",
    saving: `Saving${progress}`,
    failed: `Not saved. ${cause} Saving again carries on from here.`,
    checking: SAVED,
    saved: cause ? `${SAVED} A newer version could not be fetched. ${cause}` : SAVED + (isCurrent ? " Up to date." : ""),
    updating: `Fetching a newer version${progress}`,
    updated: `${SAVED} Reload to see the newer version.`,
  }[state];
}

function show(news) {
  if (isSaving && news.state === "unsaved") return;
  isSaving &&= news.state === "saving";
  const isBehind = news.state === "saved" && shownVersion && shownVersion !== news.version;
  const state = isBehind ? "updated" : news.state;
  if (state === "saved" || state === "unsaved") shownVersion = news.version;
  words.textContent = wording({ ...news, state });
  bar.hidden = !["saving", "updating"].includes(state);
  if (news.total) Object.assign(bar, { max: news.total, value: news.done });
  else bar.removeAttribute("value");
  saveButton.hidden = !["unsaved", "failed"].includes(state);
  removeButton.hidden = !saveButton.hidden || state === "unavailable";
  removeButton.textContent = state === "saving" ? "Cancel" : "Remove the copy";
  if (isBehind && !banner.isConnected) document.body.append(banner);
  panel.dataset.offline = state;
}

/** This site's own: one at a shorter path on the same host may have a worker too. */
async function worker() {
  const registration = await workers.getRegistration(SITE_ROOT);
  if (registration?.scope !== SITE_ROOT.href) return null;
  return registration.active ?? registration.waiting ?? registration.installing;
}

async function ask(wish) {
  if (wish === "remove") isSaving = false;
  (await worker())?.postMessage(wish);
}

/** The worker is installed only now: a visitor who saves nothing gets none. */
async function save() {
  isSaving = true;
  show({ state: "saving" });
  try {
    const registration = await workers.register(new URL("offline-worker.js", SITE_ROOT));
    await activated(registration.installing ?? registration.waiting ?? registration.active);
    navigator.storage?.persist?.().catch(() => {}); // Or the browser may clear the copy to make room.
    await ask(isSaving ? "save" : "remove");
  } catch {
    show({ state: "failed", cause: "The connection was lost, or the browser does not allow it." });
  }
}

async function activated(installed) {
  while (installed.state !== "activated") {
    if (installed.state === "redundant") throw new Error("The service worker was not installed.");
    await new Promise((resolve) => installed.addEventListener("statechange", resolve, { once: true }));
  }
}

async function start() {
  const list = await caches.match(new URL("offline.json", SITE_ROOT), { cacheName: `judgecall ${SITE_ROOT}` });
  shownVersion = (await worker()) ? (await list?.json())?.version : undefined;
  show({ state: shownVersion ? "checking" : "unsaved" });
  workers.onmessage = ({ data }) => data.root === SITE_ROOT.href && show(data);
  ask("check");
  // An installed site stays open for days.
  addEventListener("online", () => ask("check"));
  document.addEventListener("visibilitychange", () => document.hidden || ask("check"));
}

saveButton.hidden = removeButton.hidden = bar.hidden = true;
panel.append(saveButton, words, removeButton, bar);
start().catch(() => show({ state: "unavailable" }));
