// Fetching on poor reception.

/** Gives `once(key, make)`, which keeps a promise unless it fails: the next call tries again, as reception may be back. */
export function remembering() {
  const kept = new Map();
  return (key, make) => {
    if (!kept.has(key)) {
      kept.set(key, make());
      kept.get(key).catch(() => kept.delete(key));
    }
    return kept.get(key);
  };
}

export async function fetched(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

export const fetchJson = async (url) => (await fetched(url)).json();
