// Replaces an applet with a canvas. The old tag stays, hidden, so that a script which holds it can still
// call or remove it, and so that `destroy` can give the fallback back.

import { runCleanups } from '../../dom/cleanup.js';
import { readDimension } from '../../dom/dimension.js';
import { detach, setAttribute } from '../../dom/nodes.js';
import { patchStyle } from '../../dom/style.js';
import { canvasHost } from '../../core/host.js';
import { createMarkupFire } from '../markup-fire.js';
import { type Applet, addScripting } from './scripting.js';
import { contentInsideUnclosed } from './swallowed.js';
import { codebaseOf, knownAppletOf, optionsOf } from '../../api/applet-tags/tags.js';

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

/** `innerHTML +=` replaces a lit applet with static copies of its hidden tag and its canvas. */
function reclaimCopy(tag: HTMLElement): void {
  const copy = tag.nextElementSibling as HTMLElement | null;
  if (!copy?.hasAttribute(MARK)) return;
  setAttribute(tag, 'id', copy.getAttribute('id'));
  tag.style.display = copy.style.display;
  detach(copy);
}

function createCanvasFor(tag: HTMLElement): HTMLCanvasElement {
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

/** The canvas is in the page at once, so that nothing shifts. If the fire then fails, the page is put back as it was. */
export function replaceApplet(tag: HTMLElement, onDestroy: (tag: HTMLElement) => void): Applet | undefined {
  reclaimCopy(tag);
  const [children, swallowed] = [[...tag.childNodes], contentInsideUnclosed(tag)];
  const canvas = createCanvasFor(tag);
  const id = tag.getAttribute('id');
  const cleanups = [
    () => onDestroy(tag),
    patchStyle(tag, [['display', 'none']]),
    () => setAttribute(tag, 'id', id),
    () => detach(canvas),
  ];
  tag.removeAttribute('id');
  canvas.after(...swallowed);
  // An old page expects the wheel to scroll it.
  const defaults = { ...knownAppletOf(tag)?.defaults, scrollStep: 0 };
  const fire = createMarkupFire(
    { ...canvasHost(canvas), defaults, codebase: codebaseOf(tag) },
    () => optionsOf(tag),
    (hasFailed) => {
      if (hasFailed && swallowed.length) tag.append(...children);
      runCleanups(cleanups);
    },
  );
  if (!cleanups.length) return undefined;
  const applet = { tag, canvas, fire };
  cleanups.push(addScripting(applet));
  return applet;
}
