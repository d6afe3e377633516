// Finds the element or the point that a call is given.

import { middleOf } from './dom/frame.js';
import { isImage, typeName } from './dom/nodes.js';
import { toPlainValue } from './wasm/plain-values.js';

export interface Point {
  x: number;
  y: number;
}

function find(target: unknown, typeSuffix: string, what: string): HTMLElement {
  let element = target;
  try {
    if (typeof target === 'string') element = document.getElementById(target) ?? document.querySelector(target);
  } catch {
    // A malformed selector matches nothing.
  }
  if (typeName(element).endsWith(typeSuffix)) return element as HTMLElement;
  const { description } = toPlainValue(target);
  throw new TypeError(`particlefire: expected ${what}, or its id or selector; got ${description}.`);
}

export function findCanvas(target: unknown): HTMLCanvasElement {
  return find(target, 'HTMLCanvasElement', 'a <canvas>') as HTMLCanvasElement;
}

export function findElement(target: unknown): HTMLElement {
  return find(target, 'Element', 'an element');
}

export function isPoint(value: unknown): value is Point {
  return Number.isFinite((value as Point | undefined)?.x) && Number.isFinite((value as Point).y);
}

/** The point of the viewport that a burst's target stands for. */
export function findPoint(target: unknown): Point {
  if (target == null) return { x: innerWidth / 2, y: innerHeight / 2 };
  // An <img> has an x and a y of its own.
  if (!isPoint(target) || isImage(target)) return middleOf(findElement(target).getBoundingClientRect());
  // A click that comes from a key is at 0, 0.
  return !target.x && !target.y && 'target' in target ? findPoint(target.target) : target;
}
