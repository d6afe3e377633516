// Finds the place in the page for an element's layer: the nearest shadow root that it can have.

import { type Styled, boxesAround, isInTopLayer } from '../dom/ancestors.js';
import { layerRootOf } from '../dom/shadow.js';

export interface Home {
  parent: ParentNode;
  /** The boxes that the layer is outside of, from the target outward. It must copy what they do to the target. */
  passed: Styled[];
  /** The nearest ancestor that clips the target, but would not clip or scroll an absolutely positioned layer. */
  clipper: Element | undefined;
  /** The style of the layer's parent, if the layer is inside the clipper and would scroll with it as a float. */
  scrolledStyle: CSSStyleDeclaration | undefined;
}

/** Whether a layer inside this element would be cut off, or would cover letters that are filled with a background. */
function spoilsLayer({ overflow, contain, contentVisibility, clipPath, backgroundClip }: CSSStyleDeclaration): boolean {
  const hasPaintContainment = /paint|content|strict/.test(contain) || contentVisibility === 'auto';
  return overflow !== 'visible' || hasPaintContainment || clipPath !== 'none' || backgroundClip.includes('text');
}

function findClipper(target: Element, host: Element): Element | undefined {
  const { body, documentElement } = target.ownerDocument;
  // The overflow of one of these two is the viewport's.
  const outermost = getComputedStyle(documentElement).overflow === 'visible' ? body : documentElement;
  let isAroundLayer = false;
  for (const { element, style } of boxesAround(target)) {
    isAroundLayer ||= element === host;
    if (element === outermost || (isAroundLayer && style.position !== 'static')) break;
    if (element !== target && style.overflow !== 'visible') return element;
    if (style.position === 'fixed') break;
  }
  return undefined;
}

/** All that lies outside a modal dialog is inert, so a layer that `takesInput` becomes the dialog's child. */
export function findHome(target: Element, takesInput: boolean): Home {
  const passed: Styled[] = [];
  for (const box of boxesAround(target)) {
    const { element, style } = box;
    const mustStayIn = takesInput && element.localName === 'dialog' && isInTopLayer(box);
    const parent = mustStayIn ? element : !(element === target && spoilsLayer(style)) && layerRootOf(element);
    if (parent) {
      const clipper = findClipper(target, element);
      const isPassed = passed.some((near) => near.element === clipper);
      return { parent, passed, clipper, scrolledStyle: clipper && !isPassed ? style : undefined };
    }
    passed.push(box);
  }
  return { parent: target.ownerDocument.documentElement, passed, clipper: undefined, scrolledStyle: undefined };
}
