// Turns pasted markup into a look. DOMParser's document is inert: nothing in it runs or loads.

import { TAGS, isParticleFire, optionsOf } from '../../pkg-template/legacy/tags.js';
import { messageOf } from '../dom.js';
import { type Look, withProbe } from './look.js';

/** Bad parameters are left out, as they are on an old page, and listed in `problems`. */
export function readApplet(markup: string): { look: Omit<Look, 'ground'>; problems: string[] } | undefined {
  const tag = [...new DOMParser().parseFromString(markup, 'text/html').querySelectorAll(TAGS)].find(isParticleFire);
  if (!tag) return undefined;
  const problems: string[] = [];
  const options = withProbe('canvas', (probe) => {
    // An applet has one cell to a pixel.
    probe.set({ scale: 1 });
    for (const [name, value] of Object.entries(optionsOf(tag))) {
      try {
        probe.set({ [name]: value });
      } catch (error) {
        problems.push(messageOf(error));
      }
    }
    return probe.options;
  });
  const size = ['width', 'height'].map((side) =>
    Number(/^\s*(\d{1,4})(px)?\s*$/i.exec(tag.getAttribute(side) ?? '')?.[1]),
  );
  return {
    look: { target: 'canvas', options, ...(size.every(Boolean) && { size: size as [number, number] }) },
    problems,
  };
}
