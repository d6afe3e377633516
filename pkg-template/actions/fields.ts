// Takes the fields of an element that is still in the page out of their form, as its removal would.

import { setAttribute, withDescendants } from '../dom/nodes.js';
import { dropFocus } from './focus.js';

/** No form has an id like this, so a field that names it belongs to none. The field's own value follows it. */
const NO_FORM = 'particlefire-burnt:';
/** Marks a field that is disabled by us. */
const DISABLED = 'data-particlefire-disabled';

const NATIVE_FIELDS = 'input,select,textarea,button,fieldset,output,object';

/** The form that an element would belong to by HTML's rules. A web component's own `form` may be anything. */
function formOf(field: Element): Element | null {
  if (field.matches(NATIVE_FIELDS)) return (field as HTMLInputElement).form;
  const id = field.getAttribute('form');
  return (id && (field.getRootNode() as Document).getElementById?.(id)) || field.closest('form');
}

/** Its fields are neither submitted nor validated. Where the browser knows them as fields, they look as they did. */
export function detachFields(element: Element): void {
  for (const field of withDescendants(element, '*')) {
    const isKnown = field.matches(NATIVE_FIELDS) || (field.constructor as { formAssociated?: boolean }).formAssociated;
    // A library such as Shoelace adds its fields to a form by itself, and leaves out only those that are disabled.
    const isLibrarys = field.localName.includes('-') && 'name' in field && 'disabled' in field && 'value' in field;
    const form = (isKnown || isLibrarys) && formOf(field);
    const own = field.getAttribute('form') ?? '';
    if (!form || element.contains(form) || own.startsWith(NO_FORM)) continue;
    if (isKnown) field.setAttribute('form', NO_FORM + own);
    else if (isLibrarys && !field.disabled) for (const name of [DISABLED, 'disabled']) field.setAttribute(name, '');
  }
}

export function reattachFields(element: Element): void {
  for (const field of withDescendants(element, `[form^="${NO_FORM}"],[${DISABLED}]`)) {
    if (field.hasAttribute(DISABLED)) for (const name of [DISABLED, 'disabled']) field.removeAttribute(name);
    else setAttribute(field, 'form', field.getAttribute('form')?.slice(NO_FORM.length) || null);
  }
}

/** For a child that a framework has removed, but keeps mounted while it burns. */
export function treatAsRemoved(element: Element): void {
  dropFocus(element);
  detachFields(element);
}
