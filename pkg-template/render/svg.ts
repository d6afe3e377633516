// Gives an SVG file a size to be drawn at, and refuses what would be drawn wrong in silence.

import { strToU8 } from 'fflate';
import { type Size, isRightToLeft } from '../core/fuel-layout.js';
import { checkBitmap } from './bitmap-checks.js';

const ROOT = /<svg(?=[\s>/])(?:[^>"']|"[^"]*"|'[^']*')*/;
const LINK = /<(?:\w+:)?(?:image|feImage)\b(?:[^>"']|"[^"]*"|'[^']*')*?href\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const PIXELS_PER_UNIT: Partial<Record<string, number>> = {
  '': 1,
  px: 1,
  pt: 4 / 3,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  em: 16,
  rem: 16,
};
const NAMESPACES = { xmlns: 'http://www.w3.org/2000/svg', 'xmlns:xlink': 'http://www.w3.org/1999/xlink' };
const ENTITIES: Partial<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The file's text without its comments, if it is markup. */
export function readMarkup(bytes: Uint8Array): string | undefined {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  if (!/^\s*</.test(new TextDecoder(encoding).decode(bytes.subarray(0, 200)))) return undefined;
  const declared = /^<\?xml[^>]*encoding=["'](iso-8859-\d+|windows-\d+)/i.exec(
    new TextDecoder().decode(bytes.subarray(0, 200)),
  );
  return new TextDecoder(declared?.[1] ?? encoding)
    .decode(bytes)
    .replace(/<\?xml\s[^>]*>|<!--[^]*?-->/g, '')
    .trim();
}

function resolveEntities(text: string): string {
  return text.replace(/&(#?\w+);/g, (whole, name: string) =>
    name.startsWith('#') ? String.fromCodePoint(Number(name.replace('#', '0'))) : (ENTITIES[name] ?? whole),
  );
}

function readDataUrl(url: string): Uint8Array {
  const content = url.slice(url.indexOf(',') + 1);
  const unescaped = content.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return strToU8(/^[^,]*;base64,/i.test(url) ? atob(unescaped) : unescaped, true);
}

/** @throws An `Error` that says what is wrong with it, or with a picture inside it. */
export function checkSvg(markup: string, canShapeText: boolean): void {
  if (!ROOT.test(markup)) throw new Error('it is markup, but no SVG');
  for (const [, double, single] of markup.matchAll(LINK)) {
    const url = resolveEntities(double ?? single ?? '').trim();
    if (!url || url.startsWith('#')) continue;
    if (!/^data:/i.test(url))
      throw new Error(`it links to ${JSON.stringify(url.slice(0, 80))}, and nothing is fetched. Embed that`);
    const bytes = readDataUrl(url);
    const inner = readMarkup(bytes);
    if (inner) checkSvg(inner, canShapeText);
    else checkBitmap(bytes);
  }
  const letters = markup.match(/<text[\s>][^]*?<\/text>/g)?.join('') ?? '';
  if (!canShapeText && isRightToLeft(resolveEntities(letters).replace(/[a-z]/gi, ''))) {
    throw new Error('its right-to-left text would be reversed in Node. Convert that to outlines');
  }
}

export interface Svg extends Size {
  /** The same file with another size. */
  withSize(size: Size): Uint8Array<ArrayBuffer>;
}

export function readSvg(markup: string): Svg {
  const [root] = ROOT.exec(markup) as RegExpExecArray;
  const pattern = (name: string) => new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`);
  const attribute = (name: string) => pattern(name).exec(root)?.slice(1).join('').trim();
  function lengthOf(name: string): number {
    const [, number, unit = ''] = /^([\d.e+]+?)\s*([a-z]{2,3})?$/.exec(attribute(name) ?? '') ?? [];
    return Number(number) * (PIXELS_PER_UNIT[unit] ?? NaN);
  }
  const [, , boxWidth, boxHeight] =
    attribute('viewBox')
      ?.split(/[\s,]+/)
      .map(Number) ?? [];
  const own = { width: lengthOf('width'), height: lengthOf('height') };
  // The last is what a browser gives one that has no size.
  const { width, height } = ([own, { width: boxWidth, height: boxHeight }].find(
    ({ width = 0, height = 0 }) => width > 0 && height > 0,
  ) as Size | undefined) ?? { width: own.width || 300, height: own.height || 150 };
  return {
    width,
    height,
    withSize(size) {
      const missing = Object.entries({ ...NAMESPACES, viewBox: `0 0 ${width} ${height}` }).filter(
        ([name]) => !attribute(name),
      );
      const added = [...missing, ...Object.entries(size)].map(([name, value]) => ` ${name}="${value}"`).join('');
      const sized = root.replace(pattern('width'), '').replace(pattern('height'), '').replace('<svg', `$&${added}`);
      return new TextEncoder().encode(markup.replace(root, () => sized));
    },
  };
}
