'use client';

import {
  type CanvasHTMLAttributes,
  type ForwardRefExoticComponent,
  type RefAttributes,
  type RefObject,
  createElement,
  forwardRef,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
} from 'react';
import { haveSameItems } from '../dom/lists.js';
import { FireCanvas, type FireEventMap } from '../fire-canvas.js';
import { OPTION_NAMES } from '../option-names.js';
import type { FireOptions } from '../options.js';
import { createOrWarn } from '../warnings.js';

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

/** Keeps a fire on whichever element the ref holds, with the options of the latest render. */
function useFireOn<Target>(
  ref: RefObject<Target | null>,
  options: Props,
  create: (target: Target, options: Props) => FireCanvas,
): FireCanvas | null {
  const [fire, setFire] = useState<FireCanvas | null>(null);
  const lit = useRef<{ target: Target | null; options: Props; fire?: FireCanvas } | undefined>(undefined);

  useEffect(() => {
    const [target, last] = [ref.current, lit.current];
    if (last?.target === target) {
      const names = Object.getOwnPropertyNames({ ...last.options, ...options });
      const changed = names.filter((name) => !isSame(options[name], last.options[name]));
      if (changed.length) last.fire?.set(Object.fromEntries(changed.map((name) => [name, options[name] ?? null])));
      last.options = options;
    } else {
      last?.fire?.destroy();
      // An error in an effect unmounts the whole app, which suits only a bad prop.
      lit.current = { target, options, fire: target ? createOrWarn(() => create(target, options)) : undefined };
      setFire(lit.current.fire ?? null);
    }
  });

  useEffect(
    () => () => {
      lit.current?.fire?.destroy();
      lit.current = undefined;
    },
    [],
  );

  return fire;
}

/**
 * Sets the ref's element alight, as `FireCanvas.attach` does, for as long as the component is mounted.
 * @returns The fire, or `null` while there is none.
 */
export function useFire(ref: RefObject<Element | null>, options: FireOptions = {}): FireCanvas | null {
  return useFireOn(ref, { ...options }, (element, options) => FireCanvas.attach(element, options));
}

/** A burning canvas. Its `ref` is the `FireCanvas`, or `null` until that exists. */
export const Fire: ForwardRefExoticComponent<FireProps & RefAttributes<FireCanvas | null>> = /* @__PURE__ */ forwardRef(
  function Fire({ onFireChange, onFireOut, onFireError, ...props }: FireProps, ref) {
    const options: Props = {};
    const attributes: Props = {};
    for (const [name, value] of Object.entries(props))
      (OPTION_NAMES.includes(name) ? options : attributes)[name] = value;

    const canvas = useRef<HTMLCanvasElement>(null);
    const fire = useFireOn(canvas, options, (element, options) => new FireCanvas(element, options));
    useImperativeHandle<FireCanvas | null, FireCanvas | null>(ref, () => fire, [fire]);

    useEffect(() => {
      const controller = new AbortController();
      const { signal } = controller;
      if (onFireChange) canvas.current?.addEventListener('firechange', onFireChange, { signal });
      if (onFireOut) canvas.current?.addEventListener('fireout', onFireOut, { signal });
      if (onFireError) canvas.current?.addEventListener('fireerror', onFireError, { signal });
      return () => controller.abort();
    }, [onFireChange, onFireOut, onFireError]);

    return createElement('canvas', { ...attributes, ref: canvas });
  },
);
