// Burns the old page through to the new one. A view transition takes a picture of the old page alone, so the new one is
// the live page, and takes clicks and scrolling from the first frame.

import { warnOnFailure } from '../../core/errors.js';
import { scheduleBurn } from '../../core/wasm/burning.js';
import { guard } from '../../core/wasm/guard.js';
import { adoptRules } from '../../dom/adopted-sheet.js';
import { knownColorAt } from '../../dom/background.js';
import { type Cleanup, listen, runCleanups } from '../../dom/cleanup.js';
import { PICTURE_COLOR, type Rgba, isDark } from '../../dom/color.js';
import { typeName } from '../../dom/nodes.js';
import { areaOf, grown, windowBox } from '../../dom/rects.js';
import type { BurnSettings } from '../burn-options.js';
import { Burn } from '../burn.js';
import type { PageUpdate } from '../start.js';
import { burnFrames } from './burn-frames.js';
import type { FlameOptions } from './flame-options.js';
import { PagePart, PageSurface } from './page-surface.js';
import { type Look, PartView } from './part-view.js';
import { Stage, type StageRequest } from './stage.js';

const DURATION_MS = 1200;
/** The page is frozen while it updates. After this long it is given back to the visitor, and gets no fire. */
const LONGEST_UPDATE_MS = 1000;
/** Flames fade towards the sides of their canvas, so that reaches beyond the window, in multiples of their height. */
const MARGIN = 0.3;

/** The page's own names would cut their elements out of the picture. */
export const OLD_PAGE_RULES = ':root{view-transition-name:root!important}:root *{view-transition-name:none!important}';
const PICTURE_RULES = `::view-transition{pointer-events:none!important;background:none!important}
::view-transition-group(root),::view-transition-image-pair(root),::view-transition-old(root),::view-transition-new(root){animation:none!important;mix-blend-mode:normal!important}
::view-transition-old(root){z-index:1!important}`;
const NEW_PAGE_RULES = ':root{view-transition-name:none!important}';

/** What is known of a page that has been replaced by another document. */
export interface LeftPage {
  color: Rgba | undefined;
}

/** An app often has its colour on a wrapper, so this is the colour of what fills most of the window. */
export function readPageColor(): Rgba | undefined {
  const fillsWindow = (element: Element) => areaOf(element.getBoundingClientRect()) > 0.6 * areaOf(windowBox());
  return knownColorAt(document.elementsFromPoint(innerWidth / 2, innerHeight / 2).find(fillsWindow) ?? document.body);
}

function plan({ given, resolved }: FlameOptions, { point }: BurnSettings): [Look, StageRequest] {
  const area = windowBox();
  const { flameHeight, intensity } = guard(() => scheduleBurn([area], resolved.from, undefined, 0, false), undefined);
  const look: Look = {
    from: resolved.from,
    point: point ? { x: point.x / area.width, y: point.y / area.height } : undefined,
    isReversed: false,
    canRest: false,
    flameHeight,
    load: areaOf(area),
    seed: resolved.seed,
    duration: resolved.duration ?? DURATION_MS,
    laterFires: [],
  };
  const request: StageRequest = {
    call: 'burn',
    flames: { resolved, given: { intensity: Math.round(100 * intensity) / 100, ...given } },
    flameHeight,
    backdrop: 'mixed',
    anchor: null,
    area: grown(area, MARGIN * flameHeight),
    alightArea: flameHeight * area.width,
  };
  return [look, request];
}

/**
 * Nothing tells whether a router has called before the old page's picture is taken, or from inside its update. So the root
 * has its name only in the next frame, which takes the picture if that is still due.
 */
function nameRootInNextFrame(setLive: (isLive: boolean) => void): Cleanup {
  setLive(true);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => setLive(true);
  // WebKit runs the update before that message arrives.
  const changes = new MutationObserver(() => (changes.disconnect(), setLive(true)));
  // It reports late in a frame, but before a picture is taken.
  const frame = new ResizeObserver(() => {
    frame.disconnect();
    setLive(false);
    changes.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    port2.postMessage(0);
  });
  frame.observe(document.documentElement);
  return () => (frame.disconnect(), changes.disconnect(), port1.close());
}

function startOwnTransition(update: () => unknown, onUpdated: () => void): ViewTransition {
  const transition = document.startViewTransition(async () => {
    const timer = setTimeout(() => transition.skipTransition(), LONGEST_UPDATE_MS);
    try {
      await update();
    } finally {
      clearTimeout(timer);
    }
    warnOnFailure(onUpdated);
  });
  return transition;
}

export async function showTransition(
  update: PageUpdate,
  settings: BurnSettings,
  flames: FlameOptions,
  leftPage?: LeftPage,
): Promise<void> {
  const cleanups: Cleanup[] = [];
  const burn = new Burn('clock', true, settings);
  let removeNewRules: Cleanup | undefined;
  let hasEnded = false;

  function setLive(isLive: boolean): void {
    removeNewRules?.();
    removeNewRules = isLive && !hasEnded ? adoptRules(NEW_PAGE_RULES) : undefined;
  }

  /** The stage must be in the page when the browser looks for the elements of the new state. */
  function prepare(): (transition: ViewTransition) => void {
    const oldColor = leftPage ? leftPage.color : readPageColor();
    const [look, request] = plan(flames, settings);
    const stage = new Stage(request);
    cleanups.push(stage.hold(), adoptRules(OLD_PAGE_RULES + PICTURE_RULES));
    stage.open();
    return (transition) => {
      const [isOldDark, isNewDark] = [oldColor, readPageColor()].map((color) => color && isDark(color));
      if (isOldDark !== undefined && isOldDark === isNewDark) stage.suggestBackdrop(isNewDark ? 'dark' : 'light');
      const part = new PagePart(burn, transition);
      burn.duration = look.duration;
      burnFrames().add([
        new PartView(part, () => new PageSurface(part, oldColor ?? PICTURE_COLOR), look, request, stage),
      ]);
      burnFrames().startAtFirst(burn);
    };
  }

  const isOwn = typeof update === 'function';
  const burnOldPage = (isOwn || typeName(update) === 'ViewTransition') && warnOnFailure(prepare);
  if (!burnOldPage) {
    runCleanups(cleanups);
    return void (await (isOwn ? update() : update.finished));
  }
  const transition = isOwn ? startOwnTransition(update, () => setLive(true)) : update;
  if (leftPage) setLive(true);
  else if (!isOwn) cleanups.push(nameRootInNextFrame(setLive));
  if (settings.signal) cleanups.push(listen(settings.signal, ['abort'], () => transition.skipTransition()));
  // A transition that is skipped, as by a resize or by the next one, is never ready.
  transition.ready.then(() => burnOldPage(transition)).catch(() => transition.skipTransition());
  transition.updateCallbackDone.catch(() => undefined);
  try {
    await transition.finished;
  } finally {
    hasEnded = true;
    setLive(false);
    burn.cancel();
    runCleanups(cleanups);
  }
}
