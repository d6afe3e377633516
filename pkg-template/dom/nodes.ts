/** Styles go through the CSSOM, which a Content-Security-Policy allows. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  owner: Document,
  tag: Tag,
  style = '',
): HTMLElementTagNameMap[Tag] {
  const element = owner.createElement(tag);
  if (style) element.style.cssText = style;
  return element;
}

/** Creates an element as the last child of another. */
export function append<Tag extends keyof HTMLElementTagNameMap>(
  parent: Node,
  tag: Tag,
  style?: string,
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(create(parent.ownerDocument as Document, tag, style));
}

/** Prototype.js replaces `remove` with a version that throws for a node with no parent. */
export function detach(node: Node): void {
  node.parentNode?.removeChild(node);
}

export function setAttribute(element: Element, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

export function withDescendants(element: Element, selector: string): Element[] {
  return [...(element.matches(selector) ? [element] : []), ...element.querySelectorAll(selector)];
}

export function attributesOf(element: Element): Record<string, string> {
  const values = Object.create(null) as Record<string, string>;
  for (const { name, value } of element.attributes) values[name] = value;
  return values;
}

/** Unlike `instanceof`, this works across frames, and on pages whose libraries replace `Element`. */
export function typeName(value: unknown): string {
  try {
    return {}.toString.call(value).slice('[object '.length, -1);
  } catch {
    // A revoked proxy throws whatever it is asked.
    return 'an unreadable object';
  }
}

export function isImage(value: unknown): value is HTMLImageElement | SVGSVGElement {
  return /^(HTMLImage|SVGSVG)Element$/.test(typeName(value));
}

export function isElement(value: unknown): value is HTMLElement {
  return typeName(value).endsWith('Element');
}

const LONGEST_QUOTE = 60;

/** A value as an error message shows it. */
export function describe(value: unknown): string {
  if (typeof value !== 'string') return Object(value) === value ? typeName(value) : String(value);
  return `"${value.length > LONGEST_QUOTE ? value.slice(0, LONGEST_QUOTE) + '...' : value}"`;
}

function find(target: unknown, typeSuffix: string, what: string): HTMLElement {
  let element = target;
  try {
    if (typeof target === 'string') element = document.getElementById(target) ?? document.querySelector(target);
  } catch {
    // A malformed selector matches nothing.
  }
  if (typeName(element).endsWith(typeSuffix)) return element as HTMLElement;
  throw new TypeError(`particlefire: expected ${what}, or its id or selector; got ${describe(target)}.`);
}

export function findCanvas(target: unknown): HTMLCanvasElement {
  return find(target, 'HTMLCanvasElement', 'a <canvas>') as HTMLCanvasElement;
}

export function findElement(target: unknown): HTMLElement {
  return find(target, 'Element', 'an element');
}
