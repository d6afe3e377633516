// `data-fire-transition`: each page of a site burns through to the next. The page that is left notes where the click was
// and what colour it has, and the page that arrives burns its picture.

import { readBurnOptions } from '../../actions/burn-options.js';
import { hasViewTransitions } from '../../actions/draw/above-transitions.js';
import { readFlameOptions } from '../../actions/draw/flame-options.js';
import { type LeftPage, OLD_PAGE_RULES, readPageColor, showTransition } from '../../actions/draw/page-transition.js';
import { readPoint } from '../../actions/targets.js';
import { pauseState } from '../../core/pause.js';
import { adoptRules } from '../../dom/adopted-sheet.js';
import { type Cleanup, listen, runCleanups } from '../../dom/cleanup.js';
import type { Point } from '../../dom/rects.js';
import { canAnimate } from '../../dom/style.js';
import type { Running } from './fires.js';
import { ATTRIBUTES, checkValue, optionsFor } from './options.js';

const NOTE_KEY = 'particlefire-transition';

interface Note extends Partial<LeftPage> {
  from?: Point | null | undefined;
}

/** A browser may refuse its storage. The fire then starts at the bottom. */
function leaveNote(note: Note): void {
  try {
    sessionStorage.setItem(NOTE_KEY, JSON.stringify(note));
  } catch {
    // See above.
  }
}

function takeNote(): Note {
  try {
    const note = JSON.parse(sessionStorage.getItem(NOTE_KEY) ?? '{}') as Note | null;
    sessionStorage.removeItem(NOTE_KEY);
    return { ...note };
  } catch {
    return {};
  }
}

/** A transition that is skipped rejects this, which a page would see as an error of its own. */
function skip(transition: ViewTransition): void {
  transition.ready.catch(() => undefined);
  transition.skipTransition();
}

export function startTransitions(element: HTMLElement): Running {
  checkValue(element, 'transition');
  if (!element.matches('html,body')) console.warn(`particlefire: ${ATTRIBUTES.transition} belongs on <html>.`);
  const cleanups: Cleanup[] = [];
  const whileLeaving: Cleanup[] = [];
  let click: Point | null | undefined;

  function onLeave({ viewTransition, activation }: PageSwapEvent): void {
    if (!viewTransition) return;
    if (pauseState().isPaused) return skip(viewTransition);
    viewTransition.ready.catch(() => undefined);
    leaveNote({ from: activation?.navigationType === 'traverse' ? null : click, color: readPageColor() });
    whileLeaving.push(adoptRules(OLD_PAGE_RULES));
  }

  function onArrive({ viewTransition }: PageRevealEvent): void {
    // After Back, the page may be just as it was left.
    runCleanups(whileLeaving);
    click = undefined;
    const { from, color } = takeNote();
    if (!viewTransition) return;
    const [settings, options] = readBurnOptions({ from, ...optionsFor(element, 'transition') }, 'lenient');
    const flames = readFlameOptions('burn', options, 'lenient');
    if (!flames || flames.resolved.duration === 0) skip(viewTransition);
    else void showTransition(viewTransition, settings, flames, { color });
  }

  if (canAnimate() && hasViewTransitions()) {
    cleanups.push(
      adoptRules('@view-transition{navigation:auto}'),
      listen(document, ['click'], (event) => (click = readPoint(event)), { capture: true, passive: true }),
      listen(window, ['pageswap'], onLeave),
      listen(window, ['pagereveal'], onArrive),
      () => runCleanups(whileLeaving),
    );
  }
  return { update: () => undefined, stop: () => runCleanups(cleanups) };
}
