// Turns text into the outlines of its letters. So none of a user's characters is ever written into markup.

import createBidi from 'bidi-js';
import { type Font, type Path, create, registerFormat } from 'fontkit/core';
import { TTFFont } from 'fontkit/formats/TTFFont';
import { EM, type LineMetrics, type Size, isRightToLeft, layOutText, type textColors } from '../core/fuel-layout.js';
import { DEFAULT_FONT } from './default-font.js';
import { svgTag } from './pictures.js';

const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}]/u;

interface ShapedLine extends LineMetrics {
  /** From the left end of the baseline. */
  outlines: Path[];
}

/** Without a file, it is the built-in font. */
export async function openFont(bytes?: Uint8Array): Promise<Font> {
  if (!bytes) {
    registerFormat(TTFFont);
    return create(DEFAULT_FONT) as Font;
  }
  // This adds the other formats and the rules of other scripts, which are slow to load.
  await import('fontkit');
  try {
    const opened = create(bytes);
    const font = 'fonts' in opened ? (opened.fonts[0] as Font) : opened;
    // Tables are read only when they are used.
    void font.layout('a').glyphs[0]?.path;
    return font;
  } catch (cause) {
    throw new TypeError('particlefire: font must be a TTF, OTF, WOFF or WOFF2 file, and this is none or is damaged.', {
      cause,
    });
  }
}

/** The pieces of a line that each run one way, from left to right. */
function splitByDirection(line: string, direction: 'ltr' | 'rtl'): { text: string; direction: 'ltr' | 'rtl' }[] {
  if (!/[\u0590-\u08ff]/.test(line)) return [{ text: line, direction: 'ltr' }];
  const bidi = createBidi();
  const embedding = bidi.getEmbeddingLevels(line, direction);
  const runs: { level: number; indices: number[] }[] = [];
  for (const index of bidi.getReorderedIndices(line, embedding)) {
    const level = embedding.levels[index] as number;
    if (runs.at(-1)?.level !== level) runs.push({ level, indices: [] });
    runs.at(-1)?.indices.push(index);
  }
  return runs.map(({ level, indices }) => {
    const text = line.slice(Math.min(...indices), Math.max(...indices) + 1);
    if (level % 2 === 0) return { text, direction: 'ltr' };
    return { text: text.replace(/./gu, (sign) => bidi.getMirroredCharacter(sign) ?? sign), direction: 'rtl' };
  });
}

export class Typesetter {
  private readonly text: string;
  private readonly shaped = new Map<string, ShapedLine>();

  /** @throws A `RangeError` that names a letter which the font lacks. */
  constructor(
    text: string,
    private readonly font: Font,
    isBuiltIn: boolean,
  ) {
    this.text = text
      .normalize()
      .replace(/\r\n?/g, '\n')
      .replace(/[^\S\n]/g, ' ');
    for (const letter of this.text) {
      const codePoint = letter.codePointAt(0) as number;
      if (INVISIBLE.test(letter) || this.font.hasGlyphForCodePoint(codePoint)) continue;
      const number = codePoint.toString(16).toUpperCase().padStart(4, '0');
      throw new RangeError(
        `particlefire: ${isBuiltIn ? 'the built-in' : 'this'} font has no ${JSON.stringify(letter)} (U+${number}). Give the font option a font file that has it.`,
      );
    }
    if (!this.shape(this.text).outlines.length)
      throw new RangeError('particlefire: the font has no outlines for this text, so nothing would burn.');
  }

  /** The text as it stands in `box`, with an outline of `outline` pixels of that. The picture has `size` pixels. */
  toSvg(box: Size, size: Size, outline: number, { fillStyle, strokeStyle }: ReturnType<typeof textColors>): string {
    const { left, top, scale, lines, strokeWidth } = layOutText(this.text, box, outline, (line) => this.shape(line));
    const data = lines.flatMap(({ text, x, y }) => {
      const { width, outlines } = this.shape(text);
      return outlines.map((path) => path.transform(1, 0, 0, 1, x - width / 2, y).toSVG());
    });
    const path = `<path transform="translate(${left} ${top}) scale(${scale})" d="${data.join('')}"`;
    const stroke = `${path} fill="none" stroke="${strokeStyle}" stroke-width="${strokeWidth}" stroke-linejoin="round"/>`;
    return svgTag(size, [0, 0, box.width, box.height], `${stroke}${path} fill="${fillStyle}"/>`);
  }

  private shape(line: string): ShapedLine {
    const known = this.shaped.get(line);
    if (known) return known;
    const scale = EM / this.font.unitsPerEm;
    const shaped: ShapedLine = { outlines: [], width: 0, actualBoundingBoxAscent: 0, actualBoundingBoxDescent: 0 };
    let [width, ascent, descent] = [0, 0, 0];
    for (const { text, direction } of splitByDirection(
      line.replaceAll('\n', ' '),
      isRightToLeft(this.text) ? 'rtl' : 'ltr',
    )) {
      const { glyphs, positions } = this.font.layout(text, undefined, undefined, undefined, direction);
      for (const [index, { xOffset, yOffset, xAdvance }] of positions.entries()) {
        const glyph = glyphs[index];
        // Glyph 0 is the empty box, which only an invisible character can have given.
        if (glyph?.id && glyph.path.commands.length) {
          shaped.outlines.push(glyph.path.transform(scale, 0, 0, -scale, width + xOffset * scale, -yOffset * scale));
          ascent = Math.max(ascent, (glyph.path.bbox.maxY + yOffset) * scale);
          descent = Math.max(descent, -(glyph.path.bbox.minY + yOffset) * scale);
        }
        width += xAdvance * scale;
      }
    }
    this.shaped.set(
      line,
      Object.assign(shaped, { width, actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent }),
    );
    return shaped;
  }
}
