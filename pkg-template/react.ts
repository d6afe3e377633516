'use client';

import {
  type CanvasHTMLAttributes,
  type ForwardRefExoticComponent,
  type RefAttributes,
  createElement,
  forwardRef,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
} from 'react';
import { haveSameItems } from './dom/lists.js';
import { FireCanvas, type FireEventMap } from './fire-canvas.js';
import { OPTION_NAMES } from './option-names.js';
import type { FireOptions } from './options.js';

/** Every option is a prop. All other props go to the `<canvas>`. */
export interface FireProps extends FireOptions, Omit<CanvasHTMLAttributes<HTMLCanvasElement>, keyof FireOptions> {
  /** The wheel has changed the particle count. */
  onFireChange?: (event: FireEventMap['firechange']) => void;
  /** All is dark, or the wildfire has ended. */
  onFireOut?: (event: FireEventMap['fireout']) => void;
  /** An image has failed, or the fire has had to stop. */
  onFireError?: (event: FireEventMap['fireerror']) => void;
}

type Props = Record<string, unknown>;

/** Arrays are compared by their items, because a literal in JSX is a new one on every render. */
function isSame(left: unknown, right: unknown): boolean {
  return Array.isArray(left) && Array.isArray(right) ? haveSameItems(left, right) : Object.is(left, right);
}

/** A burning canvas. Its `ref` is the `FireCanvas`, or `null` until that exists. */
export const Fire: ForwardRefExoticComponent<FireProps & RefAttributes<FireCanvas | null>> = forwardRef(function Fire(
  { onFireChange, onFireOut, onFireError, ...props }: FireProps,
  ref,
) {
  const options: Props = {};
  const attributes: Props = {};
  for (const [name, value] of Object.entries(props)) (OPTION_NAMES.includes(name) ? options : attributes)[name] = value;

  const canvas = useRef<HTMLCanvasElement>(null);
  const applied = useRef(options);
  const [fire, setFire] = useState<FireCanvas | null>(null);
  useImperativeHandle<FireCanvas | null, FireCanvas | null>(ref, () => fire, [fire]);

  useEffect(() => {
    const lit = new FireCanvas(canvas.current as HTMLCanvasElement, applied.current);
    setFire(lit);
    return () => lit.destroy();
  }, []);

  useEffect(() => {
    const changed = OPTION_NAMES.filter((name) => !isSame(options[name], applied.current[name]));
    if (!fire || !changed.length) return;
    fire.set(Object.fromEntries(changed.map((name) => [name, options[name] ?? null])));
    applied.current = options;
  });

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    if (onFireChange) canvas.current?.addEventListener('firechange', onFireChange, { signal });
    if (onFireOut) canvas.current?.addEventListener('fireout', onFireOut, { signal });
    if (onFireError) canvas.current?.addEventListener('fireerror', onFireError, { signal });
    return () => controller.abort();
  }, [onFireChange, onFireOut, onFireError]);

  return createElement('canvas', { ...attributes, ref: canvas });
});
