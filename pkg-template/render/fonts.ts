// The font of a file's text. What it lacks comes from the machine's fonts, and what they all lack is an error.

import { EM } from '../core/fuel-layout.js';
import type { Cleanup } from '../dom/cleanup.js';
import type { FileBytes } from '../generated/file-options.js';
import type { Canvas } from './canvas.js';
import { optionError } from './errors.js';
import { toBytes } from './pictures.js';

const DEFAULT_FAMILY = 'particlefire default';
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}]/u;
/** No font has these. Firefox's box shows a character's number, and so has two sizes. */
const UNASSIGNED = ['\u0378', '\u{1fffd}'];
/** A style and a weight, perhaps a size, and the families. */
const SHORTHAND = /^(italic\s+)?(?:normal\s+)*(bold\s+|\d00\s+)?(?:[\d.]+[a-z%]+(?:\/\S+)?\s+)?(.*)$/is;
const GENERIC = /^((sans-)?serif|monospace|cursive|fantasy|system-ui|ui-[a-z-]+)$/i;

let defaultFont: Promise<unknown> | undefined;
let fileCount = 0;

function metricsOf(context: CanvasRenderingContext2D, font: string, text: string): string {
  context.font = font;
  const box = context.measureText(text);
  return [
    box.width,
    box.actualBoundingBoxLeft,
    box.actualBoundingBoxRight,
    box.actualBoundingBoxAscent,
    box.actualBoundingBoxDescent,
  ].join();
}

function checkCharacters(context: CanvasRenderingContext2D, font: string, text: string): void {
  const boxes = UNASSIGNED.map((character) => metricsOf(context, font, character));
  const missing = [...text].find(
    (character) => !INVISIBLE.test(character) && boxes.includes(metricsOf(context, font, character)),
  );
  if (!missing) return;
  const number = (missing.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
  const advice = 'Install one that has it, or give {font} its file.';
  throw optionError(RangeError, `no font on this machine has ${JSON.stringify(missing)} (U+${number}). ${advice}`);
}

/** A font that is not installed leaves text as its fallback has it, whichever that is. */
function readInstalled(context: CanvasRenderingContext2D, name: string): string {
  const [, style = '', weight = 'bold ', list = ''] = SHORTHAND.exec(name.trim()) as RegExpExecArray;
  const names = list.split(',').map((family) => family.replace(/["'\\]/g, '').trim());
  const font = `${style}${weight}${EM}px ${names.map((family) => (GENERIC.test(family) ? family : `"${family}"`)).join()}`;
  const sampleWith = (fallback: string) => metricsOf(context, `${font},${fallback}`, 'Wig');
  const fallbacks = ['monospace', `"${DEFAULT_FAMILY}"`];
  const differs = (fallback: string) =>
    sampleWith(fallback) !== metricsOf(context, `${style}${weight}${EM}px ${fallback}`, 'Wig');
  if (names.some((family) => GENERIC.test(family)) || fallbacks.some(differs)) return font;
  throw optionError(RangeError, `{font} ${JSON.stringify(name)} is neither a file nor an installed font.`);
}

async function addFile(canvas: Canvas, family: string, file: FileBytes): Promise<Cleanup> {
  try {
    return await canvas.addFont(family, await toBytes(file));
  } catch (cause) {
    throw optionError(
      TypeError,
      '{font} must be a TTF, OTF, WOFF or WOFF2 file, and this is none or is damaged.',
      cause,
    );
  }
}

/** Calls `draw` with the value for a context's `font`. */
export async function withFont<Result>(
  canvas: Canvas,
  given: FileBytes | string | undefined,
  text: string,
  draw: (font: string) => Result,
): Promise<Result> {
  await (defaultFont ??= import('./default-font.js').then(({ DEFAULT_FONT }) =>
    addFile(canvas, DEFAULT_FAMILY, DEFAULT_FONT),
  ));
  const context = canvas.createContext(1, 1);
  const family = typeof given === 'object' ? `particlefire ${++fileCount}` : DEFAULT_FAMILY;
  const remove = typeof given === 'object' ? await addFile(canvas, family, given) : undefined;
  try {
    const first = typeof given === 'string' ? readInstalled(context, given) : `800 ${EM}px "${family}"`;
    const font = `${first},"${DEFAULT_FAMILY}",sans-serif`;
    checkCharacters(context, font, text);
    return draw(font);
  } finally {
    remove?.();
  }
}
