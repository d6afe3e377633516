'use client';

import {
  Children,
  Fragment,
  type ReactElement,
  type ReactNode,
  type Ref,
  type RefObject,
  cloneElement,
  createElement,
  isValidElement,
  useCallback,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  version,
} from 'react';
import type { BurnOptions } from '../action-types.js';
import { letGo } from '../actions/calls/burn.js';
import { canAnimate } from '../actions/calls/concealment.js';
import { burn, reveal } from '../actions/calls/lazy-actions.js';
import { isElement } from '../dom/nodes.js';

/** Every option of `burn` is a prop. `inert` is on while a child leaves. */
export interface BurnPresenceProps extends Omit<BurnOptions, 'keepBurnt'> {
  /** Keyed children, or one conditional child. Each is an element, or a component that forwards its ref to one. */
  children?: ReactNode;
  /** Reveals the children of the first render too. Default: off. */
  appear?: boolean | undefined;
  /** Reveals children that are added. Default: on. */
  enter?: boolean | undefined;
  /** Called when the last of the children that are leaving has gone. */
  onExitComplete?: (() => void) | undefined;
}

type Child = ReactElement<{ ref?: Ref<unknown> }>;

interface Entry {
  key: string;
  node: ReactNode;
  enters: boolean;
  isPresent: boolean;
}

interface ItemProps extends Omit<Entry, 'key' | 'node'> {
  child: Child;
  options: RefObject<BurnOptions>;
  onGone: (key: string) => void;
}

/** React 18 warns of a layout effect on a server. */
const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

const canBurn = (node: ReactNode): node is Child => isValidElement(node) && node.type !== Fragment;

/** The present children in their order, with each leaving one after the child that it followed. */
function merge(shown: Entry[], children: ReactNode, enters: boolean): Entry[] {
  const before: Partial<Record<string, Entry>> = Object.fromEntries(shown.map((entry) => [entry.key, entry]));
  const next = Children.toArray(children).map((node, index): Entry => {
    const key = isValidElement(node) ? (node.key as string) : `text ${index}`;
    return { key, node, enters: before[key]?.enters ?? enters, isPresent: true };
  });
  let position = 0;
  for (const entry of shown) {
    const index = next.findIndex(({ key }) => key === entry.key);
    if (index >= 0) position = index + 1;
    else if (canBurn(entry.node)) next.splice(position++, 0, { ...entry, isPresent: false });
  }
  return next;
}

/** The child's element, and a ref for it that also serves the child's own. */
function useElementOf(child: Child): [HTMLElement | undefined, Ref<unknown>] {
  const own = parseInt(version) < 19 ? (child as { ref?: Ref<unknown> }).ref : child.props.ref;
  const [element, setElement] = useState<HTMLElement>();
  const ref = useCallback(
    (value: unknown) => {
      if (isElement(value)) setElement(value);
      if (typeof own === 'function') return own(value);
      if (own) own.current = value;
    },
    [own],
  );
  return [element, ref];
}

function Item({ child, enters, isPresent, options, onGone }: ItemProps): ReactElement {
  const [element, ref] = useElementOf(child);
  const needsReveal = useRef(enters);
  const key = child.key as string;

  useBeforePaint(() => {
    let isLatest = true;
    if (isPresent) {
      if (element && needsReveal.current) {
        // What has come in may want the focus at once, so it is not inert.
        void reveal(element, { ...options.current, inert: false }).then(
          () => isLatest && (needsReveal.current = false),
        );
      }
    } else if (element && canAnimate()) {
      needsReveal.current = true;
      const inert = options.current.inert ?? true;
      void burn(element, { ...options.current, inert, keepBurnt: true }).then(() => isLatest && onGone(key));
    } else {
      if (!element)
        console.warn('particlefire: a child of BurnPresence did not burn, because it passes its ref to no element.');
      onGone(key);
    }
    return () => void (isLatest = false);
  }, [element, isPresent]);

  useBeforePaint(() => () => element && letGo(element), [element]);
  return cloneElement(child, { ref });
}

/** Burns a child away when it is removed, and reveals one that is added. It renders no node of its own. */
export function BurnPresence({
  children,
  appear = false,
  enter = true,
  onExitComplete,
  ...options
}: BurnPresenceProps): ReactElement {
  const [state, setState] = useState(() => ({ children, shown: merge([], children, appear), exits: 0 }));
  let { shown } = state;
  if (!Object.is(children, state.children)) {
    shown = merge(shown, children, enter);
    setState({ ...state, children, shown });
  }

  const latest = useRef<BurnOptions>(options);
  // A child's effect runs before its parent's, and must have the options of this render.
  latest.current = options;

  const onGone = useCallback((key: string) => {
    setState((state) => {
      const shown = state.shown.filter((entry) => entry.key !== key || entry.isPresent);
      return shown.length < state.shown.length ? { ...state, shown, exits: state.exits + 1 } : state;
    });
  }, []);

  const reportedExits = useRef(0);
  useEffect(() => {
    if (state.exits === reportedExits.current || shown.some((entry) => !entry.isPresent)) return;
    reportedExits.current = state.exits;
    onExitComplete?.();
  });

  const items = shown.map(({ key, node, enters, isPresent }) =>
    canBurn(node) ? createElement(Item, { key, child: node, enters, isPresent, options: latest, onGone }) : node,
  );
  return createElement(Fragment, null, items);
}
