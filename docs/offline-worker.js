// The service worker. It keeps a copy of the site and answers from it first, since poor reception is worse than none.
//
// `offline.json` lists every file with a digest. A file is stored under its address and digest, and the stored list
// says which of them make up the site. So an update fetches only what has changed, takes effect all at once when its
// list is stored, and if it is interrupted leaves the old site whole and carries on later from where it was.

const ROOT = self.registration.scope;
const STORE = `judgecall ${ROOT}`;
const LIST = `${ROOT}offline.json`;
const VERSION = `${ROOT}offline-version.json`;
const AT_ONCE = 6;

let kept = null;
let work = Promise.resolve();
let status = null;
let removals = 0;

const stored = (address, [digest]) => new URL(address, ROOT).href + (digest ? `?v=${digest}` : "");

function keptList() {
  kept ??= caches.match(LIST, { cacheName: STORE }).then((response) => response?.json());
  return kept;
}

/** The file's name in the list, however the browser spelt the address. */
function listed(url) {
  if (!url.href.startsWith(ROOT)) return url.href;
  const path = decodeURIComponent(url.pathname.slice(new URL(ROOT).pathname.length));
  const escape = (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(path.replace(/(^|\/)index\.html$/, "$1")).replace(/[!'()*]/g, escape).replaceAll("%2F", "/");
}

async function answer(request) {
  const url = new URL(request.url);
  const files = (await keptList())?.files ?? {};
  const copy = (name) => (Object.hasOwn(files, name) ? caches.match(stored(name, files[name]), { cacheName: STORE }) : null);
  const name = listed(url);
  const found = await copy(name);
  if (found) return found;
  if (request.mode !== "navigate") return fetch(request);
  if (Object.hasOwn(files, `${name}/`)) return Response.redirect(`${ROOT}${name}/${url.search}`);
  return fetch(request).catch(async (error) => {
    const missing = await copy("404.html");
    if (!missing) throw error;
    return new Response(missing.body, { status: 404, headers: missing.headers });
  });
}

async function digestOf(body) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body), 0, 8);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function download(store, name, entry) {
  const response = await fetch(stored(name, entry), { cache: "no-cache" });
  if (!response.ok) throw new Error(`The server did not give ${name || "the home page"}.`);
  const [body, type] = [await response.arrayBuffer(), response.headers.get("Content-Type") ?? ""];
  // Some hosts add to the pages that they serve, so a page need only be one of ours.
  const isOurPage = () => /(^|\/|\.html)$/.test(name) && new TextDecoder().decode(body).includes("Judgecall");
  if (entry[0] && (await digestOf(body)) !== entry[0] && !isOurPage()) throw new Error("The site changed while it was being saved.");
  await store.put(stored(name, entry), new Response(body, { headers: { "Content-Type": type } }));
}

async function fetchFresh(address) {
  const response = await fetch(address, { cache: "no-store", signal: AbortSignal.timeout(60_000) });
  if (!response.ok) throw new Error("The server did not give the list of files.");
  return response.json();
}

async function save(list, state) {
  const began = removals;
  const store = await caches.open(STORE);
  const have = new Set((await store.keys()).map((request) => request.url));
  const files = Object.entries(list.files);
  const lacking = files.filter(([name, entry]) => !have.has(stored(name, entry)));
  const total = lacking.reduce((sum, [, [, size]]) => sum + size, 0);
  let [done, percent, failure] = [0, -1, null];
  const fetchSome = async () => {
    while (lacking.length && !failure && began === removals) {
      const now = Math.floor((100 * done) / (total || 1));
      if (now !== percent) tell({ state, done, total });
      percent = now;
      const [name, entry] = lacking.pop();
      await download(store, name, entry).catch((error) => (failure ??= error));
      done += entry[1];
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
  if (began !== removals) return;
  if (failure) throw failure;
  await store.put(LIST, new Response(JSON.stringify(list)));
  kept = Promise.resolve(list);
  const wanted = new Set([LIST, ...files.map(([name, entry]) => stored(name, entry))]);
  await Promise.all([...have].filter((url) => !wanted.has(url)).map((url) => store.delete(url)));
}

function explain(error) {
  if (error.name === "QuotaExceededError") return "This device has no room for it.";
  return error.name === "Error" ? error.message : "The connection was lost.";
}

/** Saves the site, or brings a saved one up to date. With `onlyIfSaved`, a site that is not saved stays so. */
async function synchronise({ onlyIfSaved }) {
  const old = await keptList();
  if (!old && onlyIfSaved) return { state: "unsaved" };
  let list;
  try {
    // Every page asks, so the usual answer comes from a file of a few bytes.
    list = old && (await fetchFresh(VERSION)) === old.version ? old : await fetchFresh(LIST);
    if (list.version !== old?.version) await save(list, old ? "updating" : "saving");
    return { state: "saved", version: list.version, isCurrent: true };
  } catch (error) {
    if (!old) return { state: "failed", cause: explain(error) };
    return { state: "saved", version: old.version, cause: list && explain(error) };
  }
}

async function remove() {
  await caches.delete(STORE);
  kept = null;
  return { state: "unsaved" };
}

let told = Promise.resolve();

/** In order, so that a late report of progress never follows the result. */
function tell(news) {
  status = news;
  told = told.then(async () => {
    for (const client of await self.clients.matchAll({ includeUncontrolled: true })) client.postMessage({ root: ROOT, ...news });
  });
  return told;
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request).catch(() => fetch(event.request)));
});
self.addEventListener("message", (event) => {
  const wish = event.data;
  if (wish === "remove") removals++;
  else if (status?.total) event.source.postMessage({ root: ROOT, ...status });
  const began = removals;
  const task = () => (wish === "remove" ? remove() : synchronise({ onlyIfSaved: wish !== "save" }));
  work = work
    .then(task)
    .catch((error) => ({ state: "failed", cause: explain(error) }))
    .then((result) => began === removals && tell(result));
  event.waitUntil(work);
});
