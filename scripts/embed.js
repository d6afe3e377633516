// Writes bytes as ASCII that gzip packs nearly as well as the bytes themselves; base64 would cost a third
// more. The commonest bytes get one character each, and the rest get two. `core/engine.ts` decodes it.

// Quotes, the backslash and `$` would need escapes, and `<` could end an inline script.
const ALPHABET = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index))
  .filter((character) => !'"\'`\\$<'.includes(character))
  .join('');
const SINGLES = ALPHABET.length - 2;

/** The source of the module `particlefire:wasm`. */
export function embed(bytes) {
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const ranked = [...counts.keys()].sort((left, right) => counts[right] - counts[left]);
  const inOrder = (some) => some.sort((left, right) => left - right);
  const bytesByFrequency = [...inOrder(ranked.slice(0, SINGLES)), ...inOrder(ranked.slice(SINGLES))];
  const codes = [];
  bytesByFrequency.forEach((byte, rank) => {
    const rare = rank - SINGLES;
    codes[byte] = rare < 0 ? ALPHABET[rank] : ALPHABET[SINGLES + Math.floor(rare / ALPHABET.length)] + ALPHABET[rare % ALPHABET.length];
  });
  const values = { alphabet: ALPHABET, bytesByFrequency, singles: SINGLES, text: Array.from(bytes, (byte) => codes[byte]).join('') };
  return Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');
}
