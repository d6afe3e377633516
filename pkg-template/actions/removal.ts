// Makes an element that is still in the page act as if it had been removed: for forms, the focus, dialogs and popovers.

import { listen, runCleanups } from '../dom/cleanup.js';
import { setAttribute } from '../dom/nodes.js';

/** No form has an id like this, so a field that names it belongs to none. The field's own value follows it. */
const NO_FORM = 'particlefire-burnt:';

const withDescendants = (element: Element, selector: string) =>
  [element, ...element.querySelectorAll(selector)].filter((found) => found.matches(selector));

/** Its fields are neither submitted nor validated. Unlike `disabled`, this does not change how they look. */
export function detachFields(element: Element): void {
  for (const field of withDescendants(element, 'input,select,textarea,button,[name]')) {
    const { form } = field as HTMLInputElement;
    if (form && !element.contains(form)) field.setAttribute('form', NO_FORM + (field.getAttribute('form') ?? ''));
  }
}

export function reattachFields(element: Element): void {
  for (const field of withDescendants(element, `[form^="${NO_FORM}"]`)) {
    setAttribute(field, 'form', field.getAttribute('form')?.slice(NO_FORM.length) || null);
  }
}

/** No handler of the page runs, and the next Tab goes on from the element's place. */
export function dropFocus(element: Element): void {
  const { activeElement } = element.getRootNode() as Document;
  const view = element.ownerDocument.defaultView;
  if (!view || !activeElement || !element.contains(activeElement)) return;
  const stop = (event: Event) => event.stopImmediatePropagation();
  const stopListening = listen(view, ['change', 'blur', 'focusout'], stop, { capture: true });
  (activeElement as HTMLElement).blur();
  stopListening();
}

/** For a child that a framework has removed, but keeps mounted while it burns. */
export function treatAsRemoved(element: Element): void {
  dropFocus(element);
  detachFields(element);
}

export const DIALOGS = 'dialog,[popover]';

/**
 * Closes the dialogs and popovers that are the element or inside it, since an invisible modal would block the page.
 * `onShow` is called when one of them is shown again. The result stops that.
 */
export function closeDialogs(element: Element, onShow: () => void): () => void {
  const dialogs = withDescendants(element, DIALOGS) as HTMLDialogElement[];
  const cleanups = dialogs.flatMap((dialog) => {
    if (dialog.open) dialog.close?.();
    if (dialog.popover && dialog.matches(':popover-open')) dialog.hidePopover();
    // `beforetoggle` comes in time for the dialog to take the focus, but older browsers send it only from popovers.
    const observer = new MutationObserver(() => dialog.open && onShow());
    observer.observe(dialog, { attributeFilter: ['open'] });
    const onToggle = ({ newState }: ToggleEvent) => newState === 'open' && onShow();
    return [listen(dialog, ['beforetoggle'], onToggle), () => observer.disconnect()];
  });
  return () => runCleanups(cleanups);
}
