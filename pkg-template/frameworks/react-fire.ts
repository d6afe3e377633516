// <Fire> and useFire. Only this file is in an app's first bundle; the engine is loaded when a component mounts.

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
import type { Engine } from '../api/features.js';
import type { FireCanvas, FireEventMap } from '../api/fire-canvas.js';
import { engineIfLoaded, engineWhenLoaded } from '../api/load-engine.js';
import { warnOnFailure } from '../core/errors.js';
import type { Fire as CoreFire } from '../core/fire.js';
import type { Cleanup } from '../dom/cleanup.js';
import { haveSameItems } from '../dom/lists.js';
import { findElement } from '../dom/nodes.js';
import { OPTION_NAMES } from '../generated/option-names.js';
import type { FireOptions } from '../generated/options.js';
import { useBeforePaint } from './react-effects.js';

export interface UseFireOptions extends FireOptions {
  /** Called when the fire exists, which is once the engine has loaded. */
  onFireReady?: ((fire: FireCanvas) => void) | undefined;
}

/** Every option is a prop. All other props go to the `<canvas>`. */
export interface FireProps extends UseFireOptions, Omit<CanvasHTMLAttributes<HTMLCanvasElement>, keyof FireOptions> {
  /** The URL of a picture that shows until the first frame, in server-rendered HTML too. */
  poster?: string | undefined;
  /** The wheel has changed the particle count. */
  onFireChange?: (event: FireEventMap['firechange']) => void;
  /** All is dark, or the wildfire has ended. */
  onFireOut?: (event: FireEventMap['fireout']) => void;
  /** An image has failed, or the fire has had to stop. */
  onFireError?: (event: FireEventMap['fireerror']) => void;
}

type Props = Record<string, unknown>;
type Create<Target> = (engine: Engine, target: Target, options: Props) => CoreFire;

interface Mounted<Target> {
  target: Target | null;
  options: Props;
  fire?: FireCanvas | undefined;
  cancel?: Cleanup | undefined;
}

/** Arrays are compared by their items, because a literal in JSX is a new one on every render. */
function isSame(left: unknown, right: unknown): boolean {
  return Array.isArray(left) && Array.isArray(right) ? haveSameItems(left, right) : Object.is(left, right);
}

/** An engine that has only just been fetched gets tasks of its own to start in. The result cancels the call. */
function whenEngineIsReady(use: (engine: Engine) => void): Cleanup | undefined {
  const loaded = engineIfLoaded();
  if (loaded) return void use(loaded);
  let isWanted = true;
  void Promise.resolve(engineWhenLoaded()).then((engine) => engine.createSoon(() => isWanted && use(engine)));
  return () => (isWanted = false);
}

/** Keeps a fire on whichever element the ref holds, with the options of the latest render. */
function useFireOn<Target>(ref: RefObject<Target | null>, options: Props, create: Create<Target>): FireCanvas | null {
  const [fire, setFire] = useState<FireCanvas | null>(null);
  const mounted = useRef<Mounted<Target> | undefined>(undefined);

  function unmount(): void {
    mounted.current?.cancel?.();
    mounted.current?.fire?.destroy();
    mounted.current = undefined;
  }

  function mount(target: Target | null): void {
    const next: Mounted<Target> = (mounted.current = { target, options });
    setFire(null);
    if (!target) return;
    next.cancel = whenEngineIsReady((engine) => {
      try {
        next.fire = warnOnFailure(() => create(engine, target, next.options), 'strict')?.publicObject as FireCanvas;
        setFire(next.fire ?? null);
      } catch (badOption) {
        // An error that is thrown while React renders reaches the nearest error boundary.
        setFire(() => {
          throw badOption;
        });
      }
    });
  }

  useEffect(() => {
    const last = mounted.current;
    if (last?.target !== ref.current) {
      unmount();
      return mount(ref.current);
    }
    const changed = Object.keys({ ...last.options, ...options }).filter(
      (name) => !isSame(options[name], last.options[name]),
    );
    last.options = options;
    if (changed.length) last.fire?.set(Object.fromEntries(changed.map((name) => [name, options[name] ?? null])));
  });
  useEffect(() => unmount, []);
  return fire;
}

function useReadyCallback(fire: FireCanvas | null, onFireReady: UseFireOptions['onFireReady']): void {
  useBeforePaint(() => void (fire && onFireReady?.(fire)), [fire]);
}

/**
 * Sets the ref's element alight, as `FireCanvas.attach` does, for as long as the component is mounted.
 * @returns The fire, or `null` while there is none.
 */
export function useFire(
  ref: RefObject<Element | null>,
  { onFireReady, ...options }: UseFireOptions = {},
): FireCanvas | null {
  const fire = useFireOn(ref, options, (engine, element, options) =>
    engine.createFire(engine.attachedHost(findElement(element)), options, 'strict'),
  );
  useReadyCallback(fire, onFireReady);
  return fire;
}

/** A burning canvas. Its `ref` is the `FireCanvas`, or `null` until that exists. */
export const Fire: ForwardRefExoticComponent<FireProps & RefAttributes<FireCanvas | null>> = /* @__PURE__ */ forwardRef(
  function Fire({ poster, onFireReady, onFireChange, onFireOut, onFireError, ...props }: FireProps, ref) {
    const options: Props = {};
    const attributes: Props = { children: props.text };
    for (const [name, value] of Object.entries(props)) {
      (OPTION_NAMES.includes(name) ? options : attributes)[name] = value;
    }

    const canvas = useRef<HTMLCanvasElement>(null);
    const [hasDrawn, setHasDrawn] = useState(false);
    const fire = useFireOn(canvas, options, (engine, element, options) => {
      const created = engine.createFire(engine.canvasHost(element), options, 'strict');
      created.onUpdate = () => {
        if (!created.hasDrawn) return;
        created.onUpdate = undefined;
        setHasDrawn(true);
      };
      created.onUpdate();
      return created;
    });
    useImperativeHandle<FireCanvas | null, FireCanvas | null>(ref, () => fire, [fire]);
    useReadyCallback(fire, onFireReady);

    useEffect(() => {
      const controller = new AbortController();
      const { signal } = controller;
      if (onFireChange) canvas.current?.addEventListener('firechange', onFireChange, { signal });
      if (onFireOut) canvas.current?.addEventListener('fireout', onFireOut, { signal });
      if (onFireError) canvas.current?.addEventListener('fireerror', onFireError, { signal });
      return () => controller.abort();
    }, [onFireChange, onFireOut, onFireError]);

    if (poster && !hasDrawn) {
      // A JSON string is also a CSS string, so no URL can break out of it.
      const backgroundImage = `url(${JSON.stringify(poster)})`;
      attributes.style = { ...props.style, backgroundImage, backgroundSize: 'cover', backgroundPosition: 'bottom' };
    }
    return createElement('canvas', { ...attributes, ref: canvas });
  },
);
