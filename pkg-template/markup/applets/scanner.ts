// Lights applets as they arrive, and puts them out when they go.

import { trackChanges } from '../../dom/changes.js';
import { detach } from '../../dom/nodes.js';
import type { Scanner } from '../page-watch.js';
import { replaceApplet } from './replace.js';
import type { Applet } from './scripting.js';
import { TAGS, knownAppletOf, optionsOf } from '../../api/applet-tags/tags.js';

/** The tags that are lit, or that failed or were put out and must not be lit again where they are. */
const handled = new WeakSet<Element>();

let applets: (Applet & { isNewCount: (params: number) => boolean })[] = [];

const countParams = (tag: Element) => tag.getElementsByTagName('param').length;

/** While the page loads, the parser has left a tag once something follows it. */
function isParsed(tag: Element): boolean {
  let node: Node | null = tag;
  while (node && !node.nextSibling) node = node.parentNode;
  // A tag that strays into a table is put in front of it while still open.
  return document.readyState !== 'loading' || (!!node && node.nextSibling?.nodeName !== 'TABLE');
}

function forget(tag: Element): void {
  applets = applets.filter((applet) => applet.tag !== tag);
}

function checkLitApplets(): void {
  for (const applet of applets) {
    const { tag, canvas, fire } = applet;
    if (!tag.isConnected || !canvas.isConnected) {
      // Removing the canvas, which has the applet's id, means removing the applet.
      if (tag.isConnected) detach(tag);
      fire.destroy();
      handled.delete(tag);
    } else if (applet.isNewCount(countParams(tag))) {
      fire.set(optionsOf(tag));
    }
  }
}

function scanDocument(): boolean {
  checkLitApplets();
  for (const tag of document.querySelectorAll<HTMLElement>(TAGS)) {
    // What is still inside a lit tag is its fallback.
    if (handled.has(tag) || applets.some((applet) => applet.tag.contains(tag))) continue;
    // The tags after an unfinished one lie inside it, and may turn out to be its fallback.
    if (!isParsed(tag)) return true;
    if (knownAppletOf(tag)) {
      handled.add(tag);
      const applet = replaceApplet(tag, forget);
      if (applet) applets.push({ ...applet, isNewCount: trackChanges(countParams(tag)) });
    }
  }
  return false;
}

export const appletScanner: Scanner = {
  selector: TAGS + ',param',
  attributes: [],
  scan: scanDocument,
  check: checkLitApplets,
  stop: () => applets.forEach(({ fire }) => fire.destroy()),
};
