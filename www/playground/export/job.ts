// From a look and the export form to the options of `render`, and to the command that makes the same file.

import type { FileFormat } from 'particlefire/render';
import type { ResolvedOptions } from '../../../pkg-template/entries/index.js';
import { type Look, essentialOptions } from '../look.js';
import { kebab } from '../snippets/writing.js';
import { type OptionName, table } from '../table.js';
import { drawLetters, drawSample, loadImage } from './pictures.js';

export interface Choices {
  width: number;
  height: number;
  /** In milliseconds. */
  loop: number;
  format: FileFormat | 'webm';
  background: 'preview' | 'transparent' | 'black' | 'white';
  maxBytes?: string;
}

/** What the preview shows at the moment of the export. */
export interface Preview {
  look: Look;
  resolved: ResolvedOptions;
  stage: HTMLElement;
}

export interface Job {
  options: Record<string, unknown>;
  /** The options that are files. */
  files: Record<string, Blob>;
}

const GROUND_COLORS = { dark: 'black', light: 'white', checkered: 'transparent' } as const;
/** The letters that the built-in font is sure to have. */
const BUILT_IN_LETTERS =
  /^[\s -~\u00a1-\u017e\u0391-\u03a1\u03a3-\u03ce\u0400-\u045f\u2013\u2014\u2018\u2019\u201c\u201d\u2026\u20ac]*$/;

export const isSingleFlame = ({ source, text, fuel, effect }: ResolvedOptions) =>
  (source === 'point' || source === 'icon') && !text && !fuel && effect !== 'terrain';

export const fileNameOf = (option: string, file: Blob) => `${option}.${file.type.includes('svg') ? 'svg' : 'png'}`;

function backgroundOptions({ look, resolved }: Preview, { background }: Choices): Job['options'] {
  const chosen = background === 'preview' ? resolved.transparent && GROUND_COLORS[look.ground] : background;
  if (!chosen || resolved.effect === 'terrain') return {};
  if (chosen !== 'transparent') return { background: chosen };
  return { transparent: true, ...(look.ground === 'light' && !look.options.backdrop && { backdrop: 'light' }) };
}

/** It reads the page before it first waits, so the preview is free to change meanwhile. */
export async function createJob(preview: Preview, choices: Choices): Promise<Job> {
  const { look, resolved, stage } = preview;
  const { width, height, loop, maxBytes } = choices;
  const essential = essentialOptions(look);
  const names = table.filter(({ name, isCommandFlag }) => isCommandFlag && name in essential && name !== 'transparent');
  const options: Job['options'] = {
    effect: resolved.effect,
    ...Object.fromEntries(names.map(({ name }) => [name, resolved[name as OptionName]])),
    ...backgroundOptions(preview, choices),
    // A single flame's intensity is its size, so this makes it fill the picture.
    ...(isSingleFlame(resolved) && { intensity: 1 }),
    ...{ seed: resolved.seed, width, height, loop, ...(maxBytes && { maxBytes }) },
  };
  const files: Record<string, Promise<Blob>> = {};
  for (const name of ['fuel', 'image', 'tileset'] as const) {
    if (typeof essential[name] === 'string') files[name] = loadImage(essential[name]);
  }
  if (look.target !== 'canvas') {
    const isOnLight = options.background === 'white' || options.backdrop === 'light';
    files.fuel = drawSample(stage.firstElementChild as HTMLElement, isOnLight ? '#1c0b04' : '#fff');
  } else if (essential.text && (essential.font || !BUILT_IN_LETTERS.test(essential.text))) {
    files.fuel = drawLetters(resolved, width, height);
    delete options.text;
  }
  const loaded = await Promise.all(Object.entries(files).map(async ([name, file]) => [name, await file] as const));
  return { options, files: Object.fromEntries(loaded) };
}

export function commandFor({ options, files }: Job, format: FileFormat, output: string): string {
  const quote = (text: string) => (/^[\w.,-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`);
  const names = Object.entries(files).map(([name, file]) => [name, fileNameOf(name, file)] as const);
  const all = { ...options, ...Object.fromEntries(names), ...(format === 'sheet' && { format }), output };
  const flags = Object.entries<unknown>(all).map(([name, value]) => {
    if (typeof value === 'boolean') return `--${value ? '' : 'no-'}${kebab(name)}`;
    const text = Array.isArray(value) ? value.join(' ') : String(value);
    return `--${kebab(name)}${text.startsWith('--') ? '=' : ' '}${quote(text)}`;
  });
  return `npx particlefire ${flags.join(' ')}`;
}
