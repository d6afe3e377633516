// What an element's own `clip-path` and `mask` let through. The browser draws that for us, as an image of a plain box.

import { create } from '../nodes.js';

const SVG = 'http://www.w3.org/2000/svg';
const MASK = ['image', 'size', 'position', 'repeat', 'mode', 'composite'].map((part) => `mask-${part}`);

/** An image may load no files, so a mask that names one cannot be drawn. */
function readMask(element: Element): string {
  const style = getComputedStyle(element);
  const image = style.getPropertyValue('mask-image');
  if (/^(none)?$|url\((?!"data:)/.test(image)) return '';
  return MASK.map((name) => `${name}:${style.getPropertyValue(name)};`).join('');
}

/** Nothing if the element has neither. The image is as large as the element's box, and may fail to load. */
export function cssShapeImage(
  element: Element,
  clipPath: string,
  { width, height }: { width: number; height: number },
): HTMLImageElement | undefined {
  const [owner, mask] = [element.ownerDocument, readMask(element)];
  const id = /^url\("#(.*)"\)$/.exec(clipPath)?.[1];
  const definition = id && (element.getRootNode() as Document).getElementById(id);
  const clip = clipPath.startsWith('url') && !definition ? 'none' : clipPath;
  if (clip === 'none' && !mask) return undefined;
  const [svg, holder] = [owner.createElementNS(SVG, 'svg'), owner.createElementNS(SVG, 'foreignObject')];
  for (const box of [svg, holder]) {
    box.setAttribute('width', String(width));
    box.setAttribute('height', String(height));
  }
  holder.append(create(owner, 'div', `width:${width}px;height:${height}px;background:#000;clip-path:${clip};${mask}`));
  svg.append(holder, definition ? definition.cloneNode(true) : '');
  const src = 'data:image/svg+xml,' + encodeURIComponent(new XMLSerializer().serializeToString(svg));
  return Object.assign(create(owner, 'img'), { src });
}
