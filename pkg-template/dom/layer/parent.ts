// Finds the place in the page for an element's layer: the nearest shadow root that it can have.

import { type Styled, ancestorBoxes, isInTopLayer } from '../ancestors.js';
import { clippingAncestors, clipsContent } from '../clipping.js';
import { layerRootOf } from './shadow-root.js';

export interface LayerParent {
  parent: ParentNode;
  /** The boxes that the layer is outside of, from the target outward. It must copy what they do to the target. */
  passed: Styled[];
  /** The nearest ancestor that clips the target, but would not clip or scroll an absolutely positioned layer. */
  clipper: Element | undefined;
  /** The style of the layer's parent, if the layer is inside the clipper and would scroll with it as a float. */
  scrolledStyle: CSSStyleDeclaration | undefined;
}

/** Whether a layer inside this element would be cut off, or would cover letters that are filled with a background. */
function cannotHoldLayer(style: CSSStyleDeclaration): boolean {
  return clipsContent(style) || style.clipPath !== 'none' || style.backgroundClip.includes('text');
}

/** The target's nearest clipping ancestor, unless that also clips an absolutely positioned child of `host`. */
function findClipper(target: Element, host: Element): Element | undefined {
  const clipper = clippingAncestors(target)[0]?.element;
  let isAroundLayer = false;
  for (const { element, style } of clipper ? ancestorBoxes(target) : []) {
    isAroundLayer ||= element === host;
    if (isAroundLayer && style.position !== 'static') break;
    if (element === clipper) return clipper;
  }
  return undefined;
}

/** All that lies outside a modal dialog is inert, so a layer that `takesInput` becomes the dialog's child. */
export function findLayerParent(target: Element, takesInput: boolean): LayerParent {
  const passed: Styled[] = [];
  for (const box of ancestorBoxes(target)) {
    const { element, style } = box;
    const mustStayIn = takesInput && element.localName === 'dialog' && isInTopLayer(box);
    const parent = mustStayIn ? element : !(element === target && cannotHoldLayer(style)) && layerRootOf(element);
    if (parent) {
      const clipper = findClipper(target, element);
      const isPassed = passed.some((near) => near.element === clipper);
      return { parent, passed, clipper, scrolledStyle: clipper && !isPassed ? style : undefined };
    }
    passed.push(box);
  }
  return { parent: target.ownerDocument.documentElement, passed, clipper: undefined, scrolledStyle: undefined };
}
