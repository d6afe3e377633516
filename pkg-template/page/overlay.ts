// What stands over the fire: the sharp picture of its fuel, the images and the link. They are real
// elements, so GIFs animate, other origins work and the link does all that a link does.

import { changesFrom } from './changes.js';
import { FILL, contentBox, create, listen, placeAt, remove } from './dom.js';
import type { Fire, Part } from './fire.js';
import { createSlot } from './images.js';
import { type Layer, createLayer } from './layer.js';

const CENTRED = 'position:absolute;inset:0;margin:auto;max-width:100%;max-height:100%';
/** Moving further than this with the button down is painting, not clicking. */
const DRAG_PIXELS = 6;
const MAX_PLATE_PIXELS = 8e6;
const ATTENTION = 'pointerenter pointerleave focusin focusout';

export function createOverlay(fire: Fire): Part {
  const target = fire.origin.halo ? fire.element : fire.canvas;
  const slots = [createSlot(fire, false, showImage), createSlot(fire, false, showImage)] as const;
  let parts:
    | { layer: Layer; frame: HTMLElement; plate: HTMLCanvasElement; images: HTMLElement; link: HTMLAnchorElement }
    | undefined;
  let isHovered = false;
  let isFocused = false;
  let pressed: PointerEvent | undefined;
  let isDrag = false;

  function showImage(): void {
    const image = ((isHovered || isFocused) && slots[1].image) || slots[0].image;
    if (image) image.style.cssText = CENTRED;
    // Putting the same image in again would restart a GIF.
    if (parts?.images.firstChild !== image) parts?.images.replaceChildren(...(image ? [image] : []));
  }

  function noteAttention({ type }: Event): void {
    if (type[0] === 'p') isHovered = type === 'pointerenter';
    else isFocused = type === 'focusin';
    showImage();
  }

  function noteDrag(event: PointerEvent): void {
    if (event.type === 'pointerdown') [pressed, isDrag] = [event, false];
    else if (event.type === 'click') {
      // A key press has no detail.
      if (isDrag && event.detail) event.preventDefault();
    } else if (pressed && event.buttons && fire.settings.mouse) {
      isDrag ||= Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > DRAG_PIXELS;
    }
  }

  function fit(): void {
    if (!parts) return;
    const box = contentBox(target);
    const { frame, plate } = parts;
    placeAt(frame, box);
    const density = fire.picture ? Math.min(devicePixelRatio, Math.sqrt(MAX_PLATE_PIXELS / box.width / box.height)) : 0;
    Object.assign(plate, { width: Math.round(box.width * density), height: Math.round(box.height * density) });
    plate.hidden = !plate.width;
    if (plate.width) fire.picture?.(plate.getContext('2d') as CanvasRenderingContext2D, box);
  }

  function build(): NonNullable<typeof parts> {
    const layer = createLayer(target, false, fit);
    const frame = create(layer.box, 'div', 'position:absolute');
    const plate = create(frame, 'canvas', FILL);
    const images = create(frame, 'div', FILL);
    const link = create(frame, 'a', FILL + 'pointer-events:auto');
    link.draggable = false;
    listen(plate, 'contextrestored', fit);
    listen(link, 'pointerdown pointermove click', noteDrag, {});
    listen(link, ATTENTION, noteAttention);
    fire.layers.push(layer);
    return { layer, frame, plate, images, link };
  }

  function dismantle(): void {
    if (parts) remove(fire.layers, parts.layer);
    parts?.layer.remove();
    parts = fire.link = undefined;
  }

  const unlisten = listen(fire.element, ATTENTION, noteAttention);
  const isNewPicture = changesFrom<Fire['picture']>(undefined);

  return {
    update() {
      const { image, image2, link, targetWindow } = fire.settings;
      slots[0].load(image);
      slots[1].load(image2);
      if (!(image || image2 || link || fire.picture)) return dismantle();
      parts ??= build();
      Object.assign(parts.link, { hidden: !link, href: link, target: targetWindow });
      if (!link) parts.link.removeAttribute('href');
      fire.link = link ? parts.link : undefined;
      parts.layer.follow();
      if (isNewPicture(fire.picture)) fit();
      showImage();
    },
    destroy() {
      unlisten();
      dismantle();
    },
  };
}
