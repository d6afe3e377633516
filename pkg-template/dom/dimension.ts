export interface Dimension {
  length: number;
  unit: 'px' | '%';
}

/** Reads a `width` or `height` attribute as HTML does, which ignores whatever follows the number. */
export function readDimension(text: string | null | undefined): Dimension | undefined {
  const [, digits, percent] = /^\s*\+?(\d+\.?\d*)(%?)/.exec(text ?? '') ?? [];
  return digits ? { length: Number(digits), unit: percent ? '%' : 'px' } : undefined;
}
