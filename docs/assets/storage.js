// JSON in the browser's storage, which may be full or switched off. Even naming it can throw, so `store` is its name.

/** Null if there is nothing to be had. */
export function load(store, key) {
  try {
    return JSON.parse(window[store].getItem(key));
  } catch {
    return null;
  }
}

/** Says whether it worked. */
export function save(store, key, value) {
  try {
    window[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
