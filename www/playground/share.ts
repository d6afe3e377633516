// Share links: `#v=1&look=` and then the look as JSON. Links must open in every later release, so a new
// format gets a new version and this one stays readable.

import { GROUNDS, LONGEST_SIDE, type Length, type Look, TARGETS, withProbe } from './look.js';

const VERSION = '1';

export function toHash(look: Look): string {
  return `#v=${VERSION}&look=${encodeURIComponent(JSON.stringify(look))}`;
}

function oneOf<Word extends string>(words: readonly Word[], value: unknown, name: string): Word {
  if (!words.includes(value as Word)) throw new Error(`its ${name} must be one of ${words.join(', ')}.`);
  return value as Word;
}

function parse(json: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(json) as object) };
  } catch {
    throw new Error('it is cut short or garbled.');
  }
}

function isLength(length: unknown): length is Length {
  if (typeof length === 'string') return /^\d{1,3}(\.\d+)?%$/.test(length);
  return typeof length === 'number' && length > 0 && length <= LONGEST_SIDE;
}

function isSize(size: unknown): size is [Length, Length] {
  return Array.isArray(size) && size.length === 2 && size.every(isLength);
}

/** Throws an error that says what is wrong with the link. */
export function fromHash(hash: string): Look {
  const fields = new URLSearchParams(hash.slice(1));
  const version = fields.get('v');
  if (version === '' || 'v='.startsWith(hash.slice(1))) throw new Error('it is cut short.');
  if (version === null) throw new Error('it has no format version.');
  if (version !== VERSION) throw new Error(`it is in format ${version}, and this playground reads format ${VERSION}.`);
  const { size, words, ...data } = parse(fields.get('look') ?? '');
  if (size !== undefined && !isSize(size)) throw new Error('its size must be two numbers of pixels, or percentages.');
  if (words !== undefined && typeof words !== 'string') throw new Error('its words must be text.');
  const target = oneOf(TARGETS, data.target, 'target');
  const options = withProbe(target, (probe) => {
    probe.set(data.options as object);
    return probe.options;
  });
  return { target, ground: oneOf(GROUNDS, data.ground, 'ground'), options, size, words };
}
