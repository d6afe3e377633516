export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Draws on a canvas that covers the box, whatever that canvas's own size. */
export type Drawing = (context: CanvasRenderingContext2D, box: Box) => void;

/** The style of an element that covers its parent. */
export const FILL = 'position:absolute;inset:0;width:100%;height:100%;';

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
