// Small DOM helpers. Styles go through the CSSOM, which a Content-Security-Policy allows.

/** Undoes whatever a part of a fire did to the page. */
export type Cleanup = () => void;

/** Empties the list, calling its items from the last to the first. */
export function drain(cleanups: Cleanup[]): void {
  while (cleanups.length) cleanups.pop()?.();
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const FILL = 'position:absolute;inset:0;width:100%;height:100%;';

export function create<Tag extends keyof HTMLElementTagNameMap>(
  parent: Node,
  tag: Tag,
  style: string,
): HTMLElementTagNameMap[Tag] {
  const element = (parent.ownerDocument as Document).createElement(tag);
  element.style.cssText = style;
  return parent.appendChild(element);
}

/** Passive unless told otherwise, so that scrolling never waits for a fire. */
export function listen<Type extends Event>(
  target: EventTarget,
  types: string,
  listener: (event: Type) => void,
  options: AddEventListenerOptions = { passive: true },
): Cleanup {
  const each = (method: 'addEventListener' | 'removeEventListener') => {
    for (const type of types.split(' ')) target[method](type, listener as EventListener, options);
  };
  each('addEventListener');
  return () => each('removeEventListener');
}

/** From the border corner, before any transform. */
export function contentBox(element: HTMLElement): Box {
  const style = getComputedStyle(element);
  const padding = (side: string) => parseFloat(style.getPropertyValue('padding-' + side)) || 0;
  const inner = (length: number, start: string, end: string) => Math.max(length - padding(start) - padding(end), 0);
  return {
    left: element.clientLeft + padding('left'),
    top: element.clientTop + padding('top'),
    width: inner(element.clientWidth, 'left', 'right'),
    height: inner(element.clientHeight, 'top', 'bottom'),
  };
}

export function placeAt(element: HTMLElement, { left, top, width, height }: Box): void {
  Object.assign(element.style, { left: left + 'px', top: top + 'px', width: width + 'px', height: height + 'px' });
}

export function setAttribute(element: Element, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

export function remove<Item>(items: Item[], item: Item): void {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
}

/** Prototype.js replaces `remove` with a version that throws for a node with no parent. */
export function detach(node: Node): void {
  node.parentNode?.removeChild(node);
}

const AUTHORED = Symbol();

/** Changes some of an author's styles until the result is called. */
export function patchStyle(
  element: HTMLElement & { [AUTHORED]?: [attribute: string | null, css: string] },
  styles: [name: string, value: string][],
): Cleanup {
  const { style } = element;
  // Patches overlap, so what the author wrote is noted before the first.
  const [attribute, before] = (element[AUTHORED] ??= [element.getAttribute('style'), style.cssText]);
  const undo = styles.map(([name, value]) => {
    const old = style.getPropertyValue(name);
    style.setProperty(name, value);
    const ours = style.getPropertyValue(name);
    return () => style.getPropertyValue(name) === ours && style.setProperty(name, old);
  });
  return () => {
    undo.forEach((restore) => restore());
    // If the page has changed nothing meanwhile, even its spelling comes back.
    if (style.cssText === before && element.getAttribute('style') !== attribute) {
      setAttribute(element, 'style', attribute);
    }
  };
}

export function attributesOf(element: Element): Record<string, string> {
  const values = Object.create(null) as Record<string, string>;
  for (const { name, value } of element.attributes) values[name] = value;
  return values;
}
