// A list packed into a link's fragment, which is never sent to the server.

import { ListError, MOST_BYTES, readList } from "../marks/format.js";

/** @typedef {"list" | "share"} LinkKind for the reader's own devices, or for other people */

// The longest address that Chromium opens.
const LONGEST_LINK = 2 * 1024 * 1024;

/**
 * @param {LinkKind} kind
 * @param {string} text
 */
export async function packLink(kind, text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#${kind}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * @param {LinkKind} kind
 * @param {string} fragment
 * @returns {Promise<import("../marks/format.js").ListFile | undefined>} nothing for a fragment of another kind
 */
export async function unpackLink(kind, fragment) {
  const prefix = `#${kind}=`;
  if (!fragment.startsWith(prefix)) return undefined;
  if (fragment.length > LONGEST_LINK) throw new ListError("list_too_large");
  const chunks = [];
  try {
    const base64 = fragment.slice(prefix.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const reader = inSlices(bytes).pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      if (size > MOST_BYTES) throw new ListError("list_too_large");
      chunks.push(next.value);
    }
  } catch (error) {
    throw error instanceof ListError ? error : new ListError("list_damaged");
  }
  return readList(await new Blob(chunks).text());
}

/**
 * A browser inflates all of a chunk at once, up to a thousandfold.
 * @param {Uint8Array} bytes
 */
function inSlices(bytes, size = 4096) {
  let start = 0;
  return new ReadableStream({
    pull: (stream) => (start < bytes.length ? stream.enqueue(bytes.slice(start, (start += size))) : stream.close()),
  });
}
