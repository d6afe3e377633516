// In a shadow host, a child with a `slot` attribute shows only if the root has a slot of that name. Libraries such as
// React Aria write that attribute for their own use, so our roots get such slots as they are needed.

import { create, detach } from '../nodes.js';

/** Children inherit through a slot, so it passes on all of the host's values but those that would act twice. */
const SLOT_STYLE = 'all:inherit;display:contents;animation:none;transition:none;zoom:1;container:none';

export const createSlot = (owner: Document): HTMLSlotElement => create(owner, 'slot', SLOT_STYLE);

/** A named child that comes before all unnamed elements stays first. Any other comes after them. */
function updateSlots(host: Element, main: HTMLSlotElement): void {
  const root = main.parentNode as ShadowRoot;
  const slots = [...root.querySelectorAll<HTMLSlotElement>('slot[name]')];
  const named = [...host.querySelectorAll(':scope>[slot]:not([slot=""])')];
  for (const slot of slots) if (!named.some((child) => child.slot === slot.name)) detach(slot);
  let last: Element = [...root.querySelectorAll('slot')].pop() ?? main;
  for (const child of named) {
    if (child.assignedSlot) continue;
    const slot = Object.assign(createSlot(host.ownerDocument), { name: child.slot });
    const [first] = main.assignedElements();
    if (first && child.compareDocumentPosition(first) & child.DOCUMENT_POSITION_FOLLOWING) main.before(slot);
    else last.after((last = slot));
  }
}

export function keepNamedChildrenVisible(host: Element, main: HTMLSlotElement): void {
  const update = () => updateSlots(host, main);
  new MutationObserver(update).observe(host, { childList: true });
  new MutationObserver(update).observe(host, { subtree: true, attributeFilter: ['slot'] });
}
