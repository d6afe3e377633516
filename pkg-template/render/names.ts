// Matches names as people type them.

import { closest, distance } from 'fastest-levenshtein';

/** As on a page, a name matches whatever its case, hyphens or underscores. */
export const foldName = (name: string) =>
  name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace('colour', 'color');

/** The known word that this one may be a slip for. */
export function nearestWord(word: string, known: readonly string[]): string | undefined {
  const folded = known.map(foldName);
  const nearest = closest(foldName(word), folded);
  const isNear = distance(foldName(word), nearest) <= Math.max(word.length / 3, word.length > 3 ? 2 : 1);
  return isNear ? known[folded.indexOf(nearest)] : undefined;
}
