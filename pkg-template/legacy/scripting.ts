// What LiveConnect gave a page's scripts: `document.applets`, `document.<name>` and four methods.

import type { Cleanup } from '../dom/cleanup.js';
import type { FireCanvas } from '../fire-canvas.js';
import { TAGS, classOf, parametersOf } from './tags.js';

export interface Applet {
  tag: HTMLElement;
  canvas: HTMLCanvasElement;
  fire: FireCanvas;
}

const STAND_IN = Symbol();
type Tag = Element & { [STAND_IN]?: HTMLCanvasElement };

/** Other applets are listed too, so that the page's indices still hold. */
function listApplets(): Element[] {
  const list: Element[] = [];
  const named: Record<string, Element> = {};
  for (const tag of document.querySelectorAll<Tag>(TAGS)) {
    const outer = tag.parentElement?.closest<Tag>(TAGS);
    if (classOf(tag) === undefined || outer?.[STAND_IN]) continue;
    const applet = tag[STAND_IN] ?? tag;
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
    start: () => fire.start(),
    stop: () => fire.stop(),
    isActive: () => fire.running,
    getParameter: (name: unknown) => parametersOf(tag)[String(name).toLowerCase()] ?? null,
  };
  Object.assign(tag, methods, { [STAND_IN]: canvas });
  Object.assign(canvas, methods);
  Object.defineProperty(document, 'applets', { get: listApplets, configurable: true });
  // The browser still names <object> and <embed> itself, and `document.title` must stay what it is.
  const names = [parametersOf(tag).name, canvas.id].filter(
    (name): name is string => !!name && !(name in document) && Reflect.set(document, name, canvas),
  );
  return () => {
    delete (tag as Tag)[STAND_IN];
    for (const name of names) Reflect.deleteProperty(document, name);
  };
}
