// Stands a canvas in for an applet. The old tag stays, hidden, so that a script which holds it can still
// call or remove it, and so that `destroy` can give the fallback back.

import { runCleanups } from '../dom/cleanup.js';
import { readDimension } from '../dom/dimension.js';
import { detach, setAttribute } from '../dom/nodes.js';
import { patchStyle } from '../dom/style.js';
import { type Host, canvasHost } from '../hosts/host.js';
import { createFromMarkup } from '../markup.js';
import { warnOfFailure } from '../warnings.js';
import { startWasm } from '../wasm/start.js';
import { type Applet, addScripting } from './scripting.js';
import { swallowedBy } from './swallowed.js';
import { codebaseOf, knownAppletOf, optionsOf } from './tags.js';

const MARK = 'data-particlefire';
const LAYOUT_PROPERTIES = [
  'width',
  'height',
  'float',
  'vertical-align',
  'margin-top',
  'margin-right',
  'margin-bottom',
  'margin-left',
];

/** An <object> takes `align`, `hspace` and the rest exactly as an <img> does, so the browser is asked. */
function copyLayout(tag: HTMLElement, canvas: HTMLCanvasElement): void {
  const probe = tag.ownerDocument.createElement('object');
  for (const name of ['id', 'class', 'width', 'height', 'align', 'hspace', 'vspace']) {
    setAttribute(probe, name, tag.getAttribute(name));
  }
  probe.style.cssText = tag.style.cssText;
  canvas.after(probe);
  // Hidden elements report percentages as they were written.
  const unhide = [probe, canvas].map((element) => patchStyle(element, [['display', 'none']]));
  const [wanted, actual] = [getComputedStyle(probe), getComputedStyle(canvas)];
  const hints = LAYOUT_PROPERTIES.map((name) => [name, wanted.getPropertyValue(name)] as const).filter(
    ([name, value]) => value !== actual.getPropertyValue(name),
  );
  runCleanups(unhide);
  detach(probe);
  for (const [name, value] of hints) canvas.style.setProperty(name, value);
}

/** `innerHTML +=` replaces a lit applet with lifeless copies of its hidden tag and its canvas. */
function reclaimCopy(tag: HTMLElement): void {
  const copy = tag.nextElementSibling as HTMLElement | null;
  if (!copy?.hasAttribute(MARK)) return;
  setAttribute(tag, 'id', copy.getAttribute('id'));
  tag.style.display = copy.style.display;
  detach(copy);
}

function standIn(tag: HTMLElement): HTMLCanvasElement {
  const canvas = tag.ownerDocument.createElement('canvas');
  for (const name of ['id', 'class', 'title', 'hidden']) setAttribute(canvas, name, tag.getAttribute(name));
  canvas.style.cssText = tag.style.cssText;
  const alt = tag.getAttribute('alt');
  if (alt) {
    canvas.setAttribute('role', 'img');
    canvas.setAttribute('aria-label', alt);
  }
  const [width, height] = ['width', 'height'].map((side) => readDimension(tag.getAttribute(side)));
  // Pixel sizes are also the grid; with a percentage the grid follows the box.
  if (width?.unit === 'px' && height?.unit === 'px')
    Object.assign(canvas, { width: width.length, height: height.length });
  canvas.setAttribute(MARK, '');
  tag.after(canvas);
  copyLayout(tag, canvas);
  return canvas;
}

/** Leaves the page as it was if the fire cannot run. */
export function replaceApplet(tag: HTMLElement, onDestroy: (tag: HTMLElement) => void): Applet | undefined {
  if (!warnOfFailure(startWasm)) return undefined;
  reclaimCopy(tag);
  const codebase = codebaseOf(tag);
  const swallowed = swallowedBy(tag);
  const canvas = standIn(tag);
  const id = tag.getAttribute('id');
  const unhide = patchStyle(tag, [['display', 'none']]);
  tag.removeAttribute('id');
  let unscript: (() => void) | undefined = undefined;
  const restore = () => {
    detach(canvas);
    setAttribute(tag, 'id', id);
    unhide();
    unscript?.();
    onDestroy(tag);
  };
  // An old page expects the wheel to scroll it.
  const defaults = { ...knownAppletOf(tag)?.defaults, scrollStep: 0 };
  const host: Host = {
    ...canvasHost(canvas),
    defaults,
    codebase,
    mount: ({ cleanups }) => void cleanups.unshift(restore),
  };
  const fire = createFromMarkup(host, optionsOf(tag));
  if (!fire) {
    restore();
    return undefined;
  }
  const applet = { tag, canvas, fire };
  unscript = addScripting(applet);
  canvas.after(...swallowed);
  return applet;
}
