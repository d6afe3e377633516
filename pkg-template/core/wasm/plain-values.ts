// Copies what a page has passed into plain data. Its getters and proxies run here, and never under Rust.

import { readCssColor } from '../../dom/color.js';
import { describe, isImage, typeName } from '../../dom/nodes.js';
import { guard } from './guard.js';
import { type NamedValue, type PlainValue, takesColor } from './start.js';

const LONGEST_LIST = 8;

function isListItem(item: unknown): boolean {
  return typeof item === 'number' || typeof item === 'string';
}

export function toPlainValue(value: unknown): PlainValue {
  const description = describe(value);
  if (typeof value === 'string') return { shape: 'primitive', data: value.trim(), description };
  if (Object(value) !== value) return { shape: 'primitive', data: value, description };
  if (isImage(value)) return { shape: 'image', data: value, description };
  const items = description === 'Array' && (value as unknown[]).length <= LONGEST_LIST && [...(value as unknown[])];
  if (!items || !items.every(isListItem)) return { shape: 'other', data: undefined, description };
  const data = items.join(' ');
  return { shape: 'list', data, description: `[${data}]` };
}

/** The object's own options, without those that are `undefined`. CSS colours become numbers. */
export function toNamedValues(options: unknown, readColor = readCssColor): NamedValue[] {
  if (options != null && typeName(options) !== 'Object') {
    throw new TypeError(`particlefire: options must be an object; got ${toPlainValue(options).description}.`);
  }
  const copy: Record<PropertyKey, unknown> = { ...(options as object) };
  return Reflect.ownKeys(copy).flatMap((name) => {
    if (typeof name !== 'string' || copy[name] === undefined) return [];
    const value = toPlainValue(copy[name]);
    const isColorText = typeof copy[name] === 'string' && guard(takesColor, name, value.data as string);
    if (isColorText) value.data = readColor(value.data as string) ?? value.data;
    return { name: name.trim(), value };
  });
}
