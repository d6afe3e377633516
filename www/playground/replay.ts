// Plays an action in the preview, as often as the visitor likes.

import type { BurnOptions } from '../../pkg-template/entries/index.js';
import type { OptionHolder } from './action-options.js';
import type { Action } from './look.js';

/** A burnt card comes back when its flames have gone, so that the stage is not left empty. */
const CARD_RETURN_MS = 900;
const LOOP_MS = 1600;

/** `click` is the visitor's, if that has started it. */
type Play = (element: HTMLElement, fire: OptionHolder, signal: AbortSignal, click?: MouseEvent) => unknown;

async function burnAndReturn(cards: Element[], options: BurnOptions, signal: AbortSignal): Promise<void> {
  // A card that is inert would lose the focus, so it gets that back.
  const focused = cards.find((card) => card === document.activeElement) as HTMLElement | undefined;
  await FireCanvas.reveal(cards, { duration: 0 });
  if (signal.aborted || !(await FireCanvas.burn(cards, { ...options, signal }))) return;
  await new Promise((resolve) => setTimeout(resolve, CARD_RETURN_MS));
  if (signal.aborted) return;
  await FireCanvas.reveal(cards, { duration: 0 });
  for (const card of cards) card.animate({ opacity: [0, 1] }, 300);
  if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
}

/** A figure of eight, from 0 to 1 of its way, in fractions of the box that it fills. */
function pointOnLoop(fraction: number): [x: number, y: number] {
  return [0.5 - 0.3 * Math.cos(2 * Math.PI * fraction), 0.6 - 0.2 * Math.sin(4 * Math.PI * fraction)];
}

/** Stands in for a pointer, which a visitor with a keyboard does not have. */
async function leadTrail(hint: HTMLElement, trail: FireCanvas, signal: AbortSignal): Promise<void> {
  const started = performance.now();
  const radius = (trail.resolved.size as number) / 3;
  for (let fraction = 0; fraction < 1 && trail.running && !signal.aborted; fraction += 0.002) {
    if (fraction * LOOP_MS > performance.now() - started) await new Promise(requestAnimationFrame);
    const stage = hint.parentElement?.getBoundingClientRect();
    const [x, y] = pointOnLoop(fraction);
    if (stage) trail.ignite(stage.x + x * stage.width, stage.y + y * stage.height, radius);
  }
}

/** Replay has no click on the wall, but must still look like one. */
function standInClick(wall: HTMLElement): MouseEvent {
  const { x, y, width, height } = wall.getBoundingClientRect();
  return new MouseEvent('click', { clientX: x + 0.3 * width, clientY: y + 0.75 * height });
}

const PLAYS: Record<Action, Play> = {
  burn: (card, { options }, signal) => burnAndReturn([card], options, signal),
  spread: (wall, { options }, signal, from = standInClick(wall)) =>
    burnAndReturn([...wall.children], { from, ...options }, signal),
  reveal: (card, { options }, signal) => FireCanvas.reveal(card, { ...options, signal }),
  burst: (button, { options }) => FireCanvas.burst(button, options),
  trail: (hint, trail, signal) => leadTrail(hint, trail as FireCanvas, signal),
};

let playing: AbortController | undefined;

export function stopPlaying(): void {
  playing?.abort();
}

/** Starts again from the beginning, on what the stage shows and with the options that `fire` holds. */
export function replay(action: Action, stage: HTMLElement, fire: OptionHolder, click?: MouseEvent): void {
  stopPlaying();
  playing = new AbortController();
  PLAYS[action](stage.firstElementChild as HTMLElement, fire, playing.signal, click);
}
