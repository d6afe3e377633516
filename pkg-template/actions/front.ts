// The front of a burn. It clips the live element, so it needs no picture of it. The char and the flames lie in the top
// layer, in the element's own coordinates as they were at the start.

import { renderedParent } from '../dom/ancestors.js';
import { placeAt } from '../dom/box.js';
import { frameOf } from '../dom/frame.js';
import { append, detach } from '../dom/nodes.js';
import { visiblePart } from '../dom/visible-part.js';
import { floatingHost } from '../hosts/floating.js';
import { prefersReducedMotion } from '../runtime/loop.js';
import type { Point } from '../targets.js';
import { createOrWarn } from '../warnings.js';
import { type CreateFire, fadeOutAndDestroy } from './action.js';
import { arrivalTimes } from './arrival.js';
import { createChar } from './char.js';
import { traceRemains } from './remains.js';

/** A larger element gets larger cells, and with them a wider scorch. */
const MOST_CELLS = 130_000;
/** The area of a card. Flames on it follow this height, have feet of this radius and need this much room above. */
const [CARD_AREA, FLAME_HEIGHT, FLAME_RADIUS, ROOM] = [48_000, 240, 6, 160];
/** The chance that a cell with fuel lights a flame in a frame, and that a flame lets a flake of ash go. */
const [FLAME_CHANCE, ASH_CHANCE] = [0.1, 0.01];

export interface Front {
  /** The milliseconds from the whole element to none. */
  duration: number;
  /** Shows the front at a share of that way, and returns the element's `clip-path`. */
  show(share: number): string;
  /** The last flames finish by themselves. */
  end(): void;
}

function releaseAsh(parent: HTMLElement, x: number, y: number): void {
  const at = (right: number, up: number) => `translate(${x + right}px,${y - up}px) rotate(${9 * right}deg)`;
  append(parent, 'i', 'position:absolute;width:5px;height:3px;border-radius:60% 0;background:#544;opacity:0').animate(
    { transform: [at(0, 0), at(80 * Math.random() - 40, 130)], opacity: [1, 1, 0] },
    1000,
  );
}

/**
 * Checks the options, and returns the front unless nobody would see it. One that `isReversed` runs back to `from`.
 * @param point In the viewport. It takes the place of the `from` option.
 */
export function createFront(
  createFire: CreateFire,
  element: HTMLElement,
  options: unknown,
  point: Point | undefined,
  isReversed: boolean,
): Front | undefined {
  const first = frameOf(element);
  const area = visiblePart(element, first);
  const pixels = area.width * area.height;
  const zoom = Math.max((pixels / CARD_AREA) ** 0.2, 0.6);
  const room = ROOM * zoom;
  const host = floatingHost(isReversed ? 'reveal' : 'burn', (canvas) => {
    placeAt(canvas, {
      left: area.left - room / 2,
      top: area.top - room,
      width: area.width + room,
      height: area.height + 1.3 * room,
    });
  });
  host.flameHeight = FLAME_HEIGHT * zoom;
  host.backdrop = () => renderedParent(element);
  const fire = createOrWarn(() => createFire(host, options));
  if (!fire) return undefined;
  const { resolved } = fire;
  const isUnseen = !pixels || document.hidden || element.ownerDocument !== document;
  if (isUnseen || resolved.duration === 0 || (prefersReducedMotion() && resolved.reducedMotion === 'still'))
    return void fire.destroy();

  const cell = Math.max(Math.sqrt(pixels / MOST_CELLS), 1);
  const grid = { columns: Math.ceil(area.width / cell), rows: Math.ceil(area.height / cell) };
  const toCells = new DOMMatrix().scale(1 / cell).translate(-area.left, -area.top);
  const from = point ? toCells.multiply(first.matrix.inverse()).transformPoint(point) : resolved.from;
  const times = arrivalTimes(grid, from, resolved.seed).map((time) => (isReversed ? -time : time));
  const char = createChar(element, grid, toCells, times, resolved);
  char.canvas.style.position = 'absolute';
  placeAt(char.canvas, area);
  host.box.prepend(char.canvas);

  /** The first cell of each frame always catches, or a short front would have hardly a flame. */
  let isAlight = false;
  const lightCell = (column: number, row: number) => {
    // Without clusters, the flames would look like a rope.
    if (isAlight && Math.random() > FLAME_CHANCE * (0.45 + Math.sin(column / 10 + row / 20 + resolved.seed))) return;
    isAlight = true;
    fire.ignite(room / 2 + column * cell, room + row * cell, FLAME_RADIUS * zoom);
    if (Math.random() < ASH_CHANCE) releaseAsh(host.box, area.left + column * cell, area.top + row * cell);
  };

  return {
    duration: resolved.duration ?? Math.min(1600 * zoom, 2200),
    show(share) {
      const { width, height, matrix } = frameOf(element);
      const [across, down] = [width / first.width, height / first.height];
      const now = char.timeAt(share);
      fire.flare();
      isAlight = false;
      char.draw(now, lightCell);
      // The scorch fades in, or it would be there all at once.
      char.canvas.style.opacity = String(10 * share);
      host.box.style.transform = String(matrix.scale(across, down));
      const stretched = {
        left: area.left * across,
        top: area.top * down,
        width: area.width * across,
        height: area.height * down,
      };
      return `path("${traceRemains(grid, times, now, stretched)}")`;
    },
    end() {
      detach(char.canvas);
      void fadeOutAndDestroy(fire);
    },
  };
}
