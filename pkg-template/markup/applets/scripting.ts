// What LiveConnect gave a page's scripts: `document.applets`, `document.<name>` and four methods.

import type { Cleanup } from '../../dom/cleanup.js';
import type { MarkupFire } from '../markup-fire.js';
import { TAGS, classOf, parametersOf } from '../../api/applet-tags/tags.js';

export interface Applet {
  tag: HTMLElement;
  canvas: HTMLCanvasElement;
  fire: MarkupFire;
}

const canvasOf = new WeakMap<Element, HTMLCanvasElement>();

/** Other applets are listed too, so that the page's indices still hold. */
function listApplets(): Element[] {
  const list: Element[] = [];
  const named: Record<string, Element> = {};
  for (const tag of document.querySelectorAll(TAGS)) {
    const outer = tag.parentElement?.closest(TAGS);
    if (classOf(tag) === undefined || (outer && canvasOf.has(outer))) continue;
    const applet = canvasOf.get(tag) ?? tag;
    list.push(applet);
    for (const name of [parametersOf(tag).name, applet.id])
      if (name && !/^(length|\d+)$/.test(name)) named[name] ??= applet;
  }
  return Object.assign(list, named, {
    item: (index: number) => list[index] ?? null,
    namedItem: (name: string) => named[name] ?? null,
  });
}

export function addScripting({ tag, canvas, fire }: Applet): Cleanup {
  const methods = {
    start: () => fire.get()?.start(),
    stop: () => fire.get()?.stop(),
    isActive: () => !!fire.get()?.running,
    getParameter: (name: unknown) => parametersOf(tag)[String(name).toLowerCase()] ?? null,
  };
  canvasOf.set(tag, canvas);
  Object.assign(tag, methods);
  Object.assign(canvas, methods);
  Object.defineProperty(document, 'applets', { get: listApplets, configurable: true });
  // The browser still names <object> and <embed> itself, and `document.title` must stay what it is.
  const names = [parametersOf(tag).name, canvas.id].filter(
    (name): name is string => !!name && !(name in document) && Reflect.set(document, name, canvas),
  );
  return () => {
    canvasOf.delete(tag);
    for (const name of names) Reflect.deleteProperty(document, name);
  };
}
