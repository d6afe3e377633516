// An inline <svg> as an image. An image sees none of the page's CSS or sprites, so those are copied into it.

const PAINT = ['color', 'fill', 'fill-rule', 'stroke', 'stroke-width', 'stop-color', 'opacity', 'display', 'font'];

const withDescendants = (root: SVGElement) => [root, ...root.querySelectorAll<SVGElement>('*')];

/** The URL is no image if the drawing uses a part from another file. */
export function svgUrl(svg: SVGSVGElement): string {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = withDescendants(svg);
  copy.style.cssText = '';
  withDescendants(copy).forEach(({ style }, index) => {
    const computed = getComputedStyle(originals[index] as SVGElement);
    for (const name of PAINT) style.setProperty(name, computed.getPropertyValue(name));
  });
  // A drawing that serves only as fuel may well be hidden.
  copy.style.display = '';
  const { width, height } = svg.clientWidth
    ? { width: svg.clientWidth, height: svg.clientHeight }
    : (svg.viewBox.baseVal ?? {});
  if (width) Object.entries({ width, height }).forEach(([name, length]) => copy.setAttribute(name, String(length)));
  const sprites = copy.appendChild(svg.ownerDocument.createElementNS(svg.namespaceURI, 'defs'));
  for (const { href } of svg.querySelectorAll('use')) {
    const sprite = (svg.getRootNode() as Document).getElementById?.(href.baseVal.slice(1));
    if (!sprite) return 'data:,';
    sprites.appendChild(sprite.cloneNode(true));
  }
  // Half of a surrogate pair, as in a label that was cut in an emoji, is neither XML nor part of any URL.
  const markup = new XMLSerializer().serializeToString(copy).replace(/\p{Surrogate}/gu, '\ufffd');
  return 'data:image/svg+xml,' + encodeURIComponent(markup);
}
