// Finds applets as they arrive and notices when they go. On a busy page the observer takes breaks, so the page pays
// for one query per break and not for a record of each change.

import { trackChanges } from '../dom/changes.js';
import { detach } from '../dom/nodes.js';
import { setFromMarkup } from '../markup.js';
import { replaceApplet } from './applet.js';
import type { Applet } from './scripting.js';
import { TAGS, knownAppletOf, optionsOf } from './tags.js';

/** A page is busy if it makes more changes than this, with no applet among them, in the time of a break. */
const BUSY_RECORDS = 40;
const BREAK_MS = 100;

/** Marks a tag that is lit, or that failed or was put out and must not be lit again where it stands. */
const HANDLED = Symbol();
type Tag = HTMLElement & { [HANDLED]?: boolean };

let applets: (Applet & { isNewCount: (params: number) => boolean })[] = [];
let hasUnfinished = false;

const countParams = (tag: Element) => tag.getElementsByTagName('param').length;

/** While the page loads, the parser has left a tag once something follows it. */
function isParsed(tag: Element): boolean {
  let node: Node | null = tag;
  while (node && !node.nextSibling) node = node.parentNode;
  // A tag that strays into a table is put in front of it while still open.
  return document.readyState !== 'loading' || (!!node && node.nextSibling?.nodeName !== 'TABLE');
}

function forget(tag: Tag): void {
  applets = applets.filter((applet) => applet.tag !== tag);
}

function checkLitApplets(): void {
  for (const applet of applets) {
    const { tag, canvas, fire } = applet;
    if (!tag.isConnected || !canvas.isConnected) {
      // Removing the canvas, which has the applet's id, means removing the applet.
      if (tag.isConnected) detach(tag);
      fire.destroy();
      (tag as Tag)[HANDLED] = false;
    } else if (applet.isNewCount(countParams(tag))) {
      setFromMarkup(fire, optionsOf(tag));
    }
  }
}

function scanDocument(): void {
  checkLitApplets();
  hasUnfinished = false;
  for (const tag of document.querySelectorAll<Tag>(TAGS)) {
    // What is still inside a lit tag is its fallback.
    if (tag[HANDLED] || applets.some((applet) => applet.tag.contains(tag))) continue;
    // The tags after an unfinished one lie inside it, and may turn out to be its fallback.
    hasUnfinished = !isParsed(tag);
    if (hasUnfinished) break;
    if (knownAppletOf(tag)) {
      tag[HANDLED] = true;
      const applet = replaceApplet(tag, forget);
      if (applet) applets.push({ ...applet, isNewCount: trackChanges(countParams(tag)) });
    }
  }
}

function addsTag({ addedNodes }: MutationRecord): boolean {
  for (const node of addedNodes as NodeListOf<Element | Text>) {
    if ('matches' in node && (node.matches(TAGS + ',param') || node.querySelector(TAGS))) return true;
  }
  return false;
}

export function watchApplets(): void {
  const wake = () => {
    scanDocument();
    observer.observe(document, { childList: true, subtree: true });
  };
  let recent = 0;
  let countedSince = 0;
  const observer = new MutationObserver((records) => {
    const now = performance.now();
    if (now - countedSince > BREAK_MS) [recent, countedSince] = [0, now];
    recent += records.length;
    const isFlood = records.length > BUSY_RECORDS;
    const isLoading = document.readyState === 'loading';
    if (isFlood ? isLoading : hasUnfinished || records.some(addsTag)) {
      recent = 0;
      scanDocument();
    } else if (recent > BUSY_RECORDS && !isLoading) {
      observer.disconnect();
      setTimeout(wake, BREAK_MS);
    } else checkLitApplets();
  });
  // On the way to "interactive", so that applets burn before deferred scripts run.
  document.addEventListener('readystatechange', scanDocument, { once: true });
  wake();
}
