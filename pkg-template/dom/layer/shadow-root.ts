// Shadow roots that hold layers. What is in one is seen by no selector, snapshot or framework of the page.

import { sharedWeakMap } from '../lists.js';
import { create } from '../nodes.js';
import { protectTabOrder, shapesTabOrder } from './tab-order.js';

const layerRoots = () => sharedWeakMap<ShadowRoot>('roots');

/** The elements that may have a shadow root, and that are not likely to want one of their own. */
const PLAIN =
  ':is(article,aside,blockquote,body,div,footer,h1,h2,h3,h4,h5,h6,header,main,nav,p,section,span):not([is])';

/** Children inherit through the slot, so it passes on all of the host's values but those that would act twice. */
const SLOT = 'all:inherit;display:contents;animation:none;transition:none;zoom:1;container:none';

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

/** Chromium starts every CSS animation under a new shadow root again, so each is put back where it was. */
function addShadowRoot(element: HTMLElement): ShadowRoot {
  const before = element.getAnimations({ subtree: true });
  const times = before.map((animation) => animation.currentTime);
  // The slot is made first, because a root without one would hide the element's content.
  const slot = create(element.ownerDocument, 'slot', SLOT);
  const root = claimShadowRoot(element);
  root.appendChild(slot);
  protectTabOrder(element);
  for (const animation of element.getAnimations({ subtree: true })) {
    if (before.includes(animation)) continue;
    const time = times[before.findIndex((old) => isSameAnimation(old, animation))];
    if (time != null) animation.currentTime = time;
    else animation.finish();
  }
  return root;
}

/** The root in which an element holds layers, unless the page could tell that it had been given one. */
export function layerRootOf(element: HTMLElement): ShadowRoot | undefined {
  const root = layerRoots().get(element);
  if (root) return root;
  // A child that names a slot would vanish.
  if (!element.matches(PLAIN) || element.isContentEditable || element.querySelector(':scope>[slot]')) return undefined;
  if (shapesTabOrder(element)) return undefined;
  try {
    return addShadowRoot(element);
  } catch {
    // It has a root of its own.
    return undefined;
  }
}
