// Turns pasted markup into a look. DOMParser's document is inert: nothing in it runs or loads.

import { messageOf } from '../dom.js';
import { LONGEST_SIDE, type Length, type Look, withProbe } from './look.js';

function toLength(css: string | null): Length | undefined {
  const length = parseFloat(css ?? '');
  if (!length) return undefined;
  return css?.endsWith('%') ? `${Math.min(length, 100)}%` : Math.min(length, LONGEST_SIDE);
}

/** Bad parameters are left out, as they are on an old page, and listed in `problems`. */
export function readApplet(markup: string): { look: Omit<Look, 'ground'>; problems: string[] } | undefined {
  const tags = new DOMParser().parseFromString(markup, 'text/html').querySelectorAll('applet,object,embed');
  const applet = [...tags].map((tag) => FireCanvas.readApplet(tag)).find(Boolean);
  if (!applet) return undefined;
  const problems: string[] = [];
  const options = withProbe('canvas', (probe) => {
    // An applet has one cell to a pixel.
    for (const [name, value] of Object.entries({ scale: 1, ...applet.options })) {
      try {
        probe.set({ [name]: value });
      } catch (error) {
        problems.push(messageOf(error));
      }
    }
    return probe.options;
  });
  const [width, height] = [toLength(applet.width), toLength(applet.height)];
  return { look: { target: 'canvas', options, size: height ? [width ?? '100%', height] : undefined }, problems };
}
