// Describes an applet's tag in the terms of `new FireCanvas`, for tools that move old pages to modern code.

import { readDimension } from '../../dom/dimension.js';
import { IMAGE_OPTION_NAMES } from '../../generated/option-names.js';
import { codebaseOf, knownAppletOf, optionsOf, parametersOf } from './tags.js';

/** Modern code has no codebase, so it becomes part of each relative URL. */
function underCodebase(url: string, codebase: string): string {
  return !url || /^([a-z][a-z\d+.-]*:|\/)/i.test(url) ? url : codebase + url;
}

function cssLength(text: string | undefined): string | null {
  const size = readDimension(text);
  return size ? `${size.length}${size.unit}` : null;
}

export function readApplet(tag: Element) {
  const known = knownAppletOf(tag);
  if (!known) return null;
  const options = {} as Record<string, string | number | boolean>;
  // A parameter's name is in lower case, so it must replace a default that is spelt the same way.
  for (const [name, value] of Object.entries(known.defaults)) options[name.toLowerCase()] = value as string | boolean;
  for (const [name, value = ''] of Object.entries(optionsOf(tag))) {
    options[name] = IMAGE_OPTION_NAMES.includes(name) ? underCodebase(value.trim(), codebaseOf(tag)) : value;
  }
  const { width, height } = parametersOf(tag);
  return { options, width: cssLength(width), height: cssLength(height) };
}
