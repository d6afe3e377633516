// Takes the look from a share link of the playground, whose format docs/architecture.md describes.

import { COMMAND_OPTIONS } from '../generated/command-options.js';

/** What the playground's samples say, unless the link has words of its own. */
const SAMPLE_WORDS: Partial<Record<string, string>> = { button: 'Buy now', heading: 'Hot deals' };
const IMAGE_OPTIONS = ['fuel', 'image', 'tileset'];

interface Look {
  target?: string;
  ground?: string;
  options?: Record<string, unknown>;
  size?: unknown[];
  words?: string;
}

function parse(link: string): Look {
  const fields = new URLSearchParams(link.slice(link.indexOf('#') + 1));
  const version = fields.get('v');
  if (version && version !== '1')
    throw new Error(`--share-link is in format ${version}, and this version reads format 1.`);
  try {
    return { ...(JSON.parse(fields.get('look') ?? '') as Look) };
  } catch {
    throw new Error('--share-link is cut short or is no share link. Put it in single quotes, since it has a & in it.');
  }
}

function readDataUrl(name: string, url: unknown): Uint8Array {
  const [, header, data] = /^data:([^,]*),(.*)$/s.exec(String(url)) ?? [];
  if (data === undefined)
    throw new Error(`the ${name} of --share-link is a URL, and nothing is fetched. Give the file with --${name}.`);
  return header?.endsWith(';base64') ? Buffer.from(data, 'base64') : Buffer.from(decodeURIComponent(data));
}

/** Options for `render`, apart from those that `flags` replaces. */
export function readShareLink(link: string, flags: object): Record<string, unknown> {
  const { target = '', ground, options: given = {}, size, words } = parse(link);
  const text = SAMPLE_WORDS[target];
  if (target !== 'canvas' && !text)
    throw new Error('--share-link shows an action, which plays over a live page and cannot be a file.');
  // These are the playground's defaults, where they differ from the command's.
  const options: Record<string, unknown> = text
    ? { effect: 'flame', transparent: true, text: words ?? text }
    : { effect: 'particles' };
  if (ground === 'light') options.backdrop = 'light';
  if (Array.isArray(size) && size.every(Number.isFinite))
    [options.width, options.height] = (size as number[]).map(Math.ceil);
  for (const [name, value] of Object.entries({ ...given })) {
    if (name in flags) continue;
    if (IMAGE_OPTIONS.includes(name)) options[name] = readDataUrl(name, value);
    else if (name === 'font') console.error(`particlefire: the link's font is left out. Give a font file with --font.`);
    else if (name === 'loop' || COMMAND_OPTIONS.some((option) => option.name === name)) options[name] = value;
  }
  return options;
}
