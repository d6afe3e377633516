// A dialog or a popover that has burnt is closed, since an invisible modal would block the page. It is whole when it is
// next shown.

import { renderedParent } from '../dom/ancestors.js';
import { type Cleanup, listen, runCleanups } from '../dom/cleanup.js';
import { withDescendants } from '../dom/nodes.js';
import { focusIn, withoutFocusEvents } from './focus.js';
import { hiddenStateOf, hide, unhide } from './hidden-state.js';

export const DIALOGS = 'dialog,[popover]';

const dialogsIn = (element: Element) => withDescendants(element, DIALOGS) as HTMLDialogElement[];
const isOpenPopover = (dialog: HTMLElement) => !!dialog.popover && dialog.matches(':popover-open');

/** `onShow` is called when one of them is shown. The result stops that. */
function watchShowing(dialogs: HTMLDialogElement[], onShow: () => void): Cleanup {
  const cleanups = dialogs.flatMap((dialog) => {
    // `beforetoggle` comes in time for the dialog to take the focus, but older browsers send it only from popovers.
    const observer = new MutationObserver(() => dialog.open && onShow());
    observer.observe(dialog, { attributeFilter: ['open'] });
    const onToggle = ({ newState }: ToggleEvent) => newState === 'open' && onShow();
    return [listen(dialog, ['beforetoggle'], onToggle), () => observer.disconnect()];
  });
  return () => runCleanups(cleanups);
}

/** `onShow` is called if a dialog that is open now, in or around the element, is closed and opened again. */
export function watchReopening(element: Element, onShow: () => void): Cleanup {
  const around = element.parentElement?.closest<HTMLDialogElement>(DIALOGS) ?? [];
  const open = [around, dialogsIn(element)].flat().filter((dialog) => dialog.open || isOpenPopover(dialog));
  return watchShowing(open, onShow);
}

/** The browser gives the focus back to a popover's opener only if the popover has it, so it gets it for a moment. */
function closePopover(popover: HTMLElement, burnt: HTMLElement, lastFocus: HTMLElement | undefined): void {
  const { activeElement, body } = popover.ownerDocument;
  const state = hiddenStateOf(burnt);
  if (!state || !lastFocus || !popover.contains(lastFocus) || activeElement !== body) return popover.hidePopover();
  unhide(burnt);
  withoutFocusEvents(popover, () => {
    lastFocus.focus({ preventScroll: true });
    popover.hidePopover();
  });
  hide(burnt, state);
}

/**
 * Closes the dialogs and popovers that are the element or inside it. `lastFocus` had the focus before the burn took
 * that. `onShow` is called when one of them is shown again, and the result stops that.
 */
export function closeDialogs(element: HTMLElement, lastFocus: HTMLElement | undefined, onShow: () => void): Cleanup {
  const dialogs = dialogsIn(element);
  for (const dialog of dialogs) {
    if (dialog.open) dialog.close?.();
    if (isOpenPopover(dialog)) closePopover(dialog, element, lastFocus);
  }
  return watchShowing(dialogs, onShow);
}

/** Whether a node has text or a box of its own to show, apart from what is burnt and the boxes around that. */
function showsContent(node: Node): boolean {
  if (node.nodeType === node.TEXT_NODE) return !!node.nodeValue?.trim();
  if (node.nodeType !== node.ELEMENT_NODE || hiddenStateOf(node as Element)) return false;
  const element = node as Element;
  const { display, visibility } = getComputedStyle(element);
  if (display === 'none' || element.matches('particlefire-layer')) return false;
  const isReplaced =
    !!element.shadowRoot || element.matches('img,svg,canvas,video,iframe,input,select,textarea,button');
  return (isReplaced && visibility === 'visible') || [...element.childNodes].some(showsContent);
}

/**
 * Closes the modal dialog around a burnt element if nothing else is left in it. It first gives the page a task in which
 * to put the next content there. The result stops this, and calls `stopOthers`.
 */
export function closeEmptyModal(element: HTMLElement, stopOthers: Cleanup, onShow: () => void): Cleanup {
  let around: Element | null = element;
  while (around && around.localName !== 'dialog') around = renderedParent(around);
  const dialog = around as HTMLDialogElement | null;
  if (!dialog?.open) return stopOthers;
  const timer = setTimeout(() => {
    const content = element.getRootNode() === dialog.getRootNode() ? dialog : (dialog.getRootNode() as ShadowRoot).host;
    if (!element.isConnected || !content || [...content.childNodes].some(showsContent)) return;
    if (dialog.matches(':modal') && !focusIn(element)) dialog.close();
    cleanups.push(watchShowing([dialog], onShow));
  });
  const cleanups = [stopOthers, () => clearTimeout(timer)];
  return () => runCleanups(cleanups);
}
