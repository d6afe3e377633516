// The inside of <fire-canvas>: a canvas behind the element's children.

import { FILL } from '../../dom/box.js';
import { readDimension } from '../../dom/dimension.js';
import { append } from '../../dom/nodes.js';
import { claimShadowRoot } from '../../dom/layer/shadow-root.js';
import { type FireHost, canvasHost } from '../../core/host.js';

/** Size containment gives a default size that yields to any CSS, as a canvas's does. */
function styleSheetFor(element: Element): string {
  const sizes = ['width', 'height'].map((side) => {
    const size = readDimension(element.getAttribute(side));
    return size ? `${side}:${size.length}${size.unit}` : '';
  });
  return (
    `@supports not (contain-intrinsic-size:0){:host{height:200px}}:host([hidden]){display:none}` +
    `:host{display:block;min-width:0;position:relative;isolation:isolate;` +
    `contain:size;contain-intrinsic-size:300px 200px;${sizes.join(';')}}`
  );
}

export interface ElementHost extends FireHost {
  /** Takes up the element's `width` and `height` attributes. */
  restyle(): void;
}

export function elementHost(element: HTMLElement): ElementHost {
  const root = claimShadowRoot(element);
  const canvas = append(root, 'canvas', FILL + 'z-index:-1;border-radius:inherit');
  append(root, 'slot');
  return {
    ...canvasHost(canvas),
    element,
    waitsForViewport: true,
    restyle() {
      const view = element.ownerDocument.defaultView;
      if (view && root.adoptedStyleSheets) {
        // A constructed sheet passes a Content-Security-Policy that forbids <style>.
        const sheet = new view.CSSStyleSheet();
        sheet.replaceSync(styleSheetFor(element));
        root.adoptedStyleSheets = [sheet];
      } else {
        (root.querySelector('style') ?? append(root, 'style')).textContent = styleSheetFor(element);
      }
    },
  };
}
