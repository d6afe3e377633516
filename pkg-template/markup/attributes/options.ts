// Reads an element's `data-fire` attributes. Some of them ask for a call, and the others are its options.

import { foldName, readFlag } from '../../actions/option-text.js';
import { type CallName, CALLS_OF_OPTIONS } from '../../generated/option-names.js';

const PREFIX = 'data-fire-';

/** The attribute that asks for each call. */
export const ATTRIBUTES = {
  attach: 'data-fire',
  burst: 'data-fire-burst',
  burn: 'data-fire-burn',
  reveal: 'data-fire-reveal',
  trail: 'data-fire-trail',
  scroll: 'data-fire-scroll',
  transition: 'data-fire-transition',
} as const;

export const PAUSE_ATTRIBUTE = 'data-fire-pause';

export type AttributeCall = keyof typeof ATTRIBUTES;

const CALLS = Object.entries(ATTRIBUTES).map(([call]) => call as AttributeCall);

/** The call of the option table whose options an attribute takes. */
const optionsCallOf = (call: AttributeCall): CallName => (call === 'scroll' || call === 'transition' ? 'burn' : call);

/** Nothing if the element does not ask for the call. A template may well write `false` for that. */
export function valueFor(element: Element, call: AttributeCall): string | undefined {
  const value = element.getAttribute(ATTRIBUTES[call])?.trim();
  const isOn = value !== undefined && readFlag(value, ATTRIBUTES[call]);
  return isOn === undefined ? value : isOn ? '' : undefined;
}

/** For a call whose attribute takes no value, or only this one. */
export function checkValue(element: Element, call: AttributeCall, allowed?: string): void {
  const value = valueFor(element, call);
  if (!value || value.toLowerCase() === allowed) return;
  const accepts = allowed ? `${allowed} or no value` : 'no value';
  console.warn(`particlefire: ${ATTRIBUTES[call]} takes ${accepts}; got "${value}". Using the default.`);
}

/** An element may ask for several calls, and an option that is only for another of them is no mistake. */
export function optionsFor(element: Element, call: AttributeCall): Record<string, string> {
  const others = CALLS.filter((other) => other !== call && valueFor(element, other) !== undefined);
  const options: [string, string][] = [];
  for (const { name, value } of element.attributes) {
    if (!name.startsWith(PREFIX) || name === PAUSE_ATTRIBUTE || CALLS.some((other) => ATTRIBUTES[other] === name))
      continue;
    const option = name.slice(PREFIX.length);
    const users = CALLS_OF_OPTIONS[foldName(option)];
    const takesIt = (user: AttributeCall) => Array.isArray(users) && users.includes(optionsCallOf(user));
    const isForAnother = !takesIt(call) && others.some(takesIt);
    if (!isForAnother) options.push([option, value]);
  }
  return Object.fromEntries(options);
}
