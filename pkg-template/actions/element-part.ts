// What a burn does to an element: the clip while it runs, and what it leaves behind.

import type { Cleanup } from '../dom/cleanup.js';
import { sharedWeakMap } from '../dom/lists.js';
import type { Point } from '../dom/rects.js';
import { HeldStyle, canAnimate } from '../dom/style.js';
import type { BurnSettings } from './burn-options.js';
import type { Burn } from './burn.js';
import { lockControl } from './control-lock.js';
import { DIALOGS, closeDialogs, closeEmptyModal, watchReopening } from './dialogs.js';
import { reattachFields } from './fields.js';
import { focusIn } from './focus.js';
import { CLIP_ALL, hiddenStateOf, hide, unhide } from './hidden-state.js';
import { BurnPart } from './part.js';
import { readPoint } from './targets.js';

const parts = () => sharedWeakMap<ElementPart>('burns');

/** An element has its part while that is running, and then for as long as it is burnt. */
export function partOf(element: Element): ElementPart | undefined {
  return parts().get(element);
}

/** Leaves an element as its author had it, whether its burn has ended or not. */
export function resetBurn(element: Element): void {
  const part = partOf(element);
  part?.abort();
  part?.restore();
  reattachFields(element);
}

/** How much of an element is gone, if that is known. */
function fractionOf(element: Element): number | undefined {
  const last = partOf(element);
  return last?.phase === 'running' ? last.fraction : hiddenStateOf(element) ? 1 : undefined;
}

export class ElementPart extends BurnPart {
  /** A later call that joins this one may change them. */
  readonly settings: BurnSettings;
  /** Whether the element takes space that it did not have before the call. */
  readonly isNewInLayout: boolean;
  private readonly heldStyle: HeldStyle;
  private savedClip: string | undefined;
  /** What had the focus inside the element when that was taken away. */
  private lastFocus: HTMLElement | undefined;
  private stopWatchingDialogs: Cleanup | undefined;

  /** It takes over from the element's last part. `begin` makes the changes to the element. */
  constructor(
    burn: Burn,
    readonly element: HTMLElement,
  ) {
    super(burn, fractionOf(element) ?? 1 - burn.goal);
    const [last, state] = [partOf(element), hiddenStateOf(element)];
    this.settings = { ...burn.settings };
    this.isNewInLayout = !burn.hides && (state === 'collapsed' || !(last || state));
    this.heldStyle = last?.heldStyle ?? new HeldStyle(element);
    if (last) {
      [this.view, this.savedClip, last.view] = [last.view, last.savedClip, undefined];
      last.stopWatchingDialogs?.();
      last.settle(false);
    }
    parts().set(element, this);
  }

  get isPresent(): boolean {
    return this.element.isConnected;
  }

  override get mustCollapse(): boolean {
    return this.phase === 'complete' && this.burn.hides && this.settings.collapse;
  }

  get isClipped(): boolean {
    return this.heldStyle.isHeld;
  }

  /** The author's own `clip-path`, which ours hides while it is held. */
  get ownClip(): string {
    return (this.savedClip ??= getComputedStyle(this.element).clipPath);
  }

  begin(): void {
    const { element, burn, settings } = this;
    const isDismissal = burn.hides && burn.driver !== 'page';
    if (isDismissal && this.firstFraction === 1 && hiddenStateOf(element)) return;
    unhide(element);
    if (!isDismissal) reattachFields(element);
    if (!canAnimate()) return;
    if (!this.view && this.firstFraction === 1) this.clip(CLIP_ALL);
    if (settings.inert) this.makeInert();
    if (!isDismissal) return;
    this.cleanups.push(watchReopening(element, () => this.abort()));
    if (!settings.inert) {
      this.cleanups.push(lockControl(element, (event) => settings.point && this.touch(readPoint(event))));
    }
  }

  /** A call that repeats the one under way shares its outcome, and adds its own options. */
  join({ collapse, keepBurnt, inert, point }: BurnSettings): void {
    this.settings.collapse ||= collapse;
    this.settings.keepBurnt &&= keepBurnt;
    if (inert && this.phase === 'running' && canAnimate()) this.makeInert();
    if (this.burn.hides) this.touch(point);
  }

  clip(clipPath: string): void {
    this.savedClip = this.ownClip;
    this.heldStyle.set(
      clipPath === CLIP_ALL && this.settings.hidesWhenGone ? { clipPath, visibility: 'hidden' } : { clipPath },
    );
  }

  /** Shows all of it, though the burn goes on. */
  unclip(): void {
    if (hiddenStateOf(this.element)) this.clip(this.ownClip);
    else this.releaseClip();
  }

  collapse(): void {
    if (this.mustCollapse && hiddenStateOf(this.element) !== 'collapsed') hide(this.element, 'collapsed');
  }

  /** Does nothing if another call has taken the element over. */
  restore(): void {
    if (partOf(this.element) !== this) return;
    parts().delete(this.element);
    this.stopWatchingDialogs?.();
    unhide(this.element);
    reattachFields(this.element);
    this.releaseClip();
  }

  protected onComplete(): void {
    const { element } = this;
    this.lastFocus ??= focusIn(element);
    if (!this.burn.hides) unhide(element);
    else if (hiddenStateOf(element) !== 'collapsed') hide(element, 'hidden');
    this.releaseClip();
  }

  protected onEnd(): void {
    const { element, settings } = this;
    if (!this.burn.hides) return this.restore();
    if (settings.collapse && hiddenStateOf(element) !== 'collapsed') hide(element, 'collapsed');
    const restore = () => this.restore();
    this.stopWatchingDialogs = closeDialogs(element, this.lastFocus, restore);
    if (element.matches(DIALOGS)) this.leaveClosed();
    else if (!settings.keepBurnt) (canAnimate() ? requestAnimationFrame : setTimeout)(restore);
    else this.stopWatchingDialogs = closeEmptyModal(element, this.stopWatchingDialogs, restore);
  }

  /** The element takes no input, and looks as it did. */
  private makeInert(): void {
    if (hiddenStateOf(this.element)) return;
    if (!this.isClipped) this.clip(this.ownClip);
    this.lastFocus = focusIn(this.element);
    hide(this.element, 'inert');
  }

  /** Starts another fire at a point of the viewport, if that lies on the element. */
  private touch(place: Point | null | undefined): void {
    if (!place) return;
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const point = { x: (place.x - left) / width, y: (place.y - top) / height };
    if (Math.min(point.x, point.y) >= 0 && Math.max(point.x, point.y) <= 1) this.touches.push(point);
  }

  private releaseClip(): void {
    this.heldStyle.release();
    this.savedClip = undefined;
  }

  /** A closed dialog needs no hiding, and must be whole when it is next shown. Its own fade-out would flash it. */
  private leaveClosed(): void {
    this.restore();
    for (const animation of canAnimate() ? this.element.getAnimations() : []) {
      if ('transitionProperty' in animation) animation.finish();
    }
  }
}
