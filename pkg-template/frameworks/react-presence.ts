// <BurnPresence>. It gives its children a ref and wraps them in nothing, so a long list renders almost as fast as without it.

import {
  Children,
  Fragment,
  type ReactElement,
  type ReactNode,
  type Ref,
  cloneElement,
  createElement,
  isValidElement,
  useEffect,
  useReducer,
  useState,
  version,
} from 'react';
import { resetBurn } from '../actions/element-part.js';
import { treatAsRemoved } from '../actions/fields.js';
import type { BurnOptions } from '../api/action-types.js';
import { burn, reveal } from '../api/lazy-actions.js';
import { isElement } from '../dom/nodes.js';
import { canAnimate } from '../dom/style.js';
import { useBeforePaint } from './react-effects.js';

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

/** What the children of one `BurnPresence` share. Only effects change it, so a render that is thrown away leaves no trace. */
interface List {
  /** As of the last commit. There are none before the first. */
  entries?: Entry[];
  options: BurnOptions;
  /** In a hidden `<Activity>` or a suspended tree, effects do not run, and children come and go without flames. */
  isHidden?: boolean;
  hasUnreportedExit?: boolean;
  rerender: () => void;
}

/** One child in one render. */
interface Entry {
  node: ReactNode;
  /** Text and fragments have none. */
  item?: Item;
  isPresent: boolean;
}

const IS_REF_A_PROP = parseInt(version) >= 19;

/** One key, for as long as its child is mounted. */
class Item {
  isGone = false;
  private element: HTMLElement | undefined;
  /** What was last started on the element: a reveal, a burn or nothing. */
  private isPresent: boolean | undefined;
  private started = 0;
  private refs: { own: Ref<unknown> | undefined; merged: Ref<unknown> } | undefined;

  constructor(
    readonly key: string,
    private readonly list: List,
    private needsReveal: boolean,
  ) {}

  /** A ref that also serves the child's own, and is the same function for as long as that is. */
  refFor(child: Child): Ref<unknown> {
    const own = IS_REF_A_PROP ? child.props.ref : (child as { ref?: Ref<unknown> }).ref;
    if (this.refs && this.refs.own === own) return this.refs.merged;
    const merged = (value: unknown) => {
      if (value !== this.element && isElement(value)) this.setElement(value);
      if (typeof own === 'function') return own(value);
      if (own) own.current = value;
    };
    return (this.refs = { own, merged }).merged;
  }

  update(isPresent: boolean): void {
    if (isPresent === this.isPresent) return;
    const { element, list } = this;
    if (this.isGone && !isPresent) return list.rerender();
    const started = ++this.started;
    const ifLatest = (action: () => void) => () => started === this.started && action();
    [this.isPresent, this.isGone] = [isPresent, false];
    if (isPresent) {
      if (!element || !this.needsReveal) return;
      // What has come in may want the focus at once, so it is not inert.
      void reveal(element, { ...list.options, inert: false }).then(ifLatest(() => (this.needsReveal = false)));
    } else if (element && canAnimate()) {
      this.needsReveal = true;
      treatAsRemoved(element);
      const options = { ...list.options, inert: list.options.inert ?? true, keepBurnt: true };
      void burn(element, options).then(ifLatest(() => this.leave()));
    } else {
      if (!element) {
        console.warn('particlefire: a child of BurnPresence did not burn, because it passes its ref to no element.');
      }
      this.leave();
    }
  }

  reset(): void {
    this.started++;
    this.isPresent = undefined;
    if (this.element) resetBurn(this.element);
  }

  /** A child may mount or swap its element without a render of ours. */
  private setElement(element: HTMLElement): void {
    const { isPresent } = this;
    this.reset();
    this.element = element;
    if (isPresent !== undefined) this.update(isPresent);
  }

  private leave(): void {
    this.isGone = true;
    this.list.rerender();
  }
}

/** The present children in their order, with each leaving one after the child that it followed. */
function merge(list: List, children: ReactNode, reveals: boolean): Entry[] {
  const last = list.entries ?? [];
  let itemsByKey: Map<string | undefined, Item | undefined> | undefined;
  let keptCount = 0;
  const present = Children.toArray(children).map((node, index): Entry => {
    if (!isValidElement(node) || node.type === Fragment) return { node, isPresent: true };
    let item = last[index]?.item;
    if (item?.key !== node.key) {
      item = (itemsByKey ??= new Map(last.map(({ item }) => [item?.key, item]))).get(node.key as string);
    }
    if (item) keptCount++;
    return { node, item: item ?? new Item(node.key as string, list, reveals), isPresent: true };
  });
  if (keptCount === last.length || list.isHidden) return present;

  const presentItems = new Set(present.map(({ item }) => item));
  const leavingAfter = new Map<Item | undefined, Entry[]>();
  let followers: Entry[] = [];
  leavingAfter.set(undefined, followers);
  for (const { node, item } of last) {
    if (item && presentItems.has(item)) leavingAfter.set(item, (followers = []));
    else if (item && !item.isGone) followers.push({ node, item, isPresent: false });
  }
  const withFollowers = (entry: Entry) => [entry, ...((entry.item && leavingAfter.get(entry.item)) ?? [])];
  return [...(leavingAfter.get(undefined) ?? []), ...present.flatMap(withFollowers)];
}

function commit(list: List, entries: Entry[]): void {
  const gone = list.entries?.flatMap(({ item }) => (item?.isGone ? item : [])) ?? [];
  [list.entries, list.isHidden] = [entries, false];
  for (const { item, isPresent } of entries) item?.update(isPresent);
  for (const item of gone.filter(({ isGone }) => isGone)) {
    item.reset();
    list.hasUnreportedExit = true;
  }
}

function onHiddenOrUnmounted(list: List): void {
  list.isHidden = true;
  for (const { item, isPresent } of list.entries ?? []) {
    item?.reset();
    if (item && !isPresent) item.isGone = true;
  }
}

/** Burns a child away when it is removed, and reveals one that is added. It renders no node of its own. */
export function BurnPresence({
  children,
  appear = false,
  enter = true,
  onExitComplete,
  ...options
}: BurnPresenceProps): ReactElement {
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  const [list] = useState<List>({ options, rerender });
  const entries = merge(list, children, list.entries ? enter && !list.isHidden : appear);

  useBeforePaint(() => {
    list.options = options;
    commit(list, entries);
  });
  useBeforePaint(() => () => onHiddenOrUnmounted(list), []);
  useEffect(() => {
    if (!list.hasUnreportedExit || entries.some(({ isPresent }) => !isPresent)) return;
    list.hasUnreportedExit = false;
    onExitComplete?.();
  });

  const nodes = entries.map(({ node, item }) =>
    item ? cloneElement(node as Child, { ref: item.refFor(node as Child) }) : node,
  );
  return createElement(Fragment, null, nodes);
}
