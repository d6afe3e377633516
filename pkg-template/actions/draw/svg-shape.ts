// A shape or a group inside an <svg>. It has no CSS box, and its own units may be of any size.

import type { LocalSpace } from '../../dom/local-space.js';

/** A group with more shapes than this is drawn as its box. */
const MAX_SHAPES = 100;
/** A shape that is no path is drawn through this many points of its outline. */
const OUTLINE_POINTS = 64;
const SHAPES = 'path,rect,circle,ellipse,line,polygon,polyline,text,image,use';

export function isSvgShape(element: Element): element is SVGGraphicsElement {
  return 'getBBox' in element && !!(element as SVGGraphicsElement).ownerSVGElement;
}

const toViewport = (shape: SVGGraphicsElement) => DOMMatrix.fromMatrix(shape.getScreenCTM() ?? undefined);

/** Its bounding box, in units that are as large as the window's pixels. */
export function svgSpaceOf(shape: SVGGraphicsElement): LocalSpace {
  const [{ x, y, width, height }, matrix] = [shape.getBBox(), toViewport(shape)];
  const scale = Math.hypot(matrix.a, matrix.b) || 1;
  return { width: width * scale, height: height * scale, matrix: matrix.translate(x, y).scale(1 / scale) };
}

function pathOf(shape: SVGGraphicsElement): Path2D {
  const path = new Path2D(shape.getAttribute('d') ?? '');
  if (shape.hasAttribute('d')) return path;
  if ('getTotalLength' in shape && !shape.matches('rect')) {
    const geometry = shape as SVGGeometryElement;
    const stride = geometry.getTotalLength() / OUTLINE_POINTS;
    for (let index = 0; stride && index <= OUTLINE_POINTS; index++) {
      const { x, y } = geometry.getPointAtLength(index * stride);
      path.lineTo(x, y);
    }
  } else {
    const { x, y, width, height } = shape.getBBox();
    path.rect(x, y, width, height);
  }
  return path;
}

export function drawSvgShape(context: CanvasRenderingContext2D, element: SVGGraphicsElement, space: LocalSpace): void {
  const inside = [...element.querySelectorAll<SVGGraphicsElement>(SHAPES)];
  const fromViewport = context.getTransform().multiply(space.matrix.inverse());
  for (const shape of inside.length && inside.length <= MAX_SHAPES ? inside : [element]) {
    // What is hidden, or only a definition, has no geometry to ask for.
    if (!shape.getClientRects().length) continue;
    const [{ fill, stroke, strokeWidth }, path] = [getComputedStyle(shape), pathOf(shape)];
    context.setTransform(fromViewport.multiply(toViewport(shape)));
    context.lineWidth = parseFloat(strokeWidth);
    if (fill !== 'none') context.fill(path);
    if (stroke !== 'none') context.stroke(path);
  }
}
