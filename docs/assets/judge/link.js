// A scenario in a link's fragment, which no server sees: `#z=` and its zlib stream in URL-safe Base64,
// or `#s=` and its percent-encoded text.

const MOST_BYTES = 5 * 2 ** 20;

export const holdsScenario = (hash) => /^#[sz]=/.test(hash);

export async function toFragment(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#z=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Rejects if the link was cut short or altered: half a scenario could get another ruling. */
export async function fromFragment(hash) {
  if (hash.startsWith("#s=")) return decodeURIComponent(hash.slice(3));
  // A chat may take the full stop or the bracket after a link for part of it.
  const base64 = hash.slice(3).match(/^[\w-]*/)[0].replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let part, size = 0; !(part = await reader.read()).done; parts.push(part.value)) {
    if ((size += part.value.length) > MOST_BYTES) throw new RangeError("A scenario can be at most 5 MB.");
  }
  return new Blob(parts).text();
}
