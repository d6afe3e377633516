// Names and flags as people type them, read by the same rules as in the wasm.

import { OFF_WORDS, ON_WORDS } from '../generated/option-names.js';

export const foldName = (name: string): string => name.replace(/[\s_-]/g, '').toLowerCase();

/** Mere presence is an empty string in HTML, and the attribute's own name in XHTML. */
export function readFlag(value: unknown, name: string): boolean | undefined {
  if (Object(value) === value) return undefined;
  const word = String(value).trim().toLowerCase();
  if (!word || word === name.toLowerCase() || ON_WORDS.includes(word)) return true;
  return OFF_WORDS.includes(word) ? false : undefined;
}
