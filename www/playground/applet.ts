// Turns pasted markup into a look. DOMParser's document is inert: nothing in it runs or loads.

import { readDimension } from '../../pkg-template/dom/dimension.js';
import { TAGS, codebaseOf, knownAppletOf, optionsOf, parametersOf } from '../../pkg-template/legacy/tags.js';
import { messageOf } from '../dom.js';
import table from '../option-table.json';
import { LONGEST_SIDE, type Length, type Look, withProbe } from './look.js';

const IMAGES = table.filter((row) => row.kind === 'image').map((row) => row.name);

function readLength(text: string | undefined): Length | undefined {
  const size = readDimension(text);
  if (!size?.length) return undefined;
  return size.unit === '%' ? `${Math.min(size.length, 100)}%` : Math.min(size.length, LONGEST_SIDE);
}

/** Modern code has no codebase, so it becomes part of each relative URL. */
function underCodebase(url: string, codebase: string): string {
  return /^([a-z][a-z\d+.-]*:|\/)/i.test(url) ? url : codebase + url;
}

/** Bad parameters are left out, as they are on an old page, and listed in `problems`. */
export function readApplet(markup: string): { look: Omit<Look, 'ground'>; problems: string[] } | undefined {
  const tag = [...new DOMParser().parseFromString(markup, 'text/html').querySelectorAll(TAGS)].find(knownAppletOf);
  if (!tag) return undefined;
  const problems: string[] = [];
  const options = withProbe('canvas', (probe) => {
    // An applet has one cell to a pixel.
    probe.set({ ...knownAppletOf(tag)?.defaults, scale: 1 });
    for (const [name, value = ''] of Object.entries(optionsOf(tag))) {
      try {
        probe.set({
          [name]: IMAGES.includes(name) && value.trim() ? underCodebase(value.trim(), codebaseOf(tag)) : value,
        });
      } catch (error) {
        problems.push(messageOf(error));
      }
    }
    return probe.options;
  });
  const [width, height] = ['width', 'height'].map((side) => readLength(parametersOf(tag)[side]));
  return { look: { target: 'canvas', options, size: height ? [width ?? '100%', height] : undefined }, problems };
}
