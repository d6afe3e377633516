// Shadow roots that hold layers. What is in one is seen by no selector, snapshot or framework of the page.

import { sharedWeakMap } from '../lists.js';
import { createSlot, keepNamedChildrenVisible } from './named-slots.js';
import { protectTabOrder, shapesTabOrder } from './tab-order.js';

const layerRoots = () => sharedWeakMap<ShadowRoot>('roots');

/** The elements that may have a shadow root, and that are not likely to want one of their own. */
const PLAIN =
  ':is(article,aside,blockquote,body,div,footer,h1,h2,h3,h4,h5,h6,header,main,nav,p,section,span):not([is])';

export function claimShadowRoot(element: HTMLElement): ShadowRoot {
  const root = element.attachShadow({ mode: 'open' });
  layerRoots().set(element, root);
  return root;
}

function isSameAnimation(left: Animation, right: Animation): boolean {
  const [leftEffect, rightEffect] = [left.effect as KeyframeEffect, right.effect as KeyframeEffect];
  return (
    (left as CSSAnimation).animationName === (right as CSSAnimation).animationName &&
    leftEffect.target === rightEffect.target &&
    leftEffect.pseudoElement === rightEffect.pseudoElement
  );
}

/** Those in web components too, which `getAnimations` does not enter. */
function animationsUnder(element: Element): Animation[] {
  const roots = [...element.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  const inner = roots.flatMap((root) => [...root.children].flatMap(animationsUnder));
  return [...element.getAnimations({ subtree: true }), ...inner];
}

const isTransition = (animation: Animation) => 'transitionProperty' in animation;

/**
 * Chromium ends every transition under a new shadow root, so there is none while one runs. It also starts every CSS
 * animation again, so each is put back where it was.
 */
function addShadowRoot(element: HTMLElement): ShadowRoot | undefined {
  if (element.getAnimations({ subtree: true }).some(isTransition)) return undefined;
  const before = animationsUnder(element);
  if (before.some(isTransition)) return undefined;
  const states = before.map(({ currentTime, playState }) => ({ currentTime, playState }));
  // The slot is made first, because a root without one would hide the element's content.
  const slot = createSlot(element.ownerDocument);
  const root = claimShadowRoot(element);
  root.appendChild(slot);
  keepNamedChildrenVisible(element, slot);
  protectTabOrder(element);
  for (const animation of animationsUnder(element)) {
    if (before.includes(animation)) continue;
    const state = states[before.findIndex((old) => isSameAnimation(old, animation))];
    // One that had ended is cancelled, since finishing it would send `animationend` again.
    if (!state) animation.cancel();
    else {
      if (state.playState === 'paused' && animation.playState !== 'paused') animation.pause();
      animation.currentTime = state.currentTime;
    }
  }
  return root;
}

/** The root in which an element holds layers, unless the page could tell that it had been given one. */
export function layerRootOf(element: HTMLElement): ShadowRoot | undefined {
  const root = layerRoots().get(element);
  if (root) return root;
  // A child that names a slot might change its place among the others.
  if (!element.matches(PLAIN) || element.isContentEditable || element.querySelector(':scope>[slot]')) return undefined;
  if (shapesTabOrder(element)) return undefined;
  try {
    return addShadowRoot(element);
  } catch {
    // It has a root of its own.
    return undefined;
  }
}
