// Keeps `backdrop: 'auto'` and colours with `var()` in sync with the page. No event tells of a new theme, so it is
// looked at a few times a second while the fire is on screen.

import { trackChanges } from '../../dom/changes.js';
import { backdropAt, resolveColor, variablesIn } from '../../dom/background.js';
import { toNamedValues } from '../wasm/plain-values.js';
import type { Part, FireContext } from '../host.js';

export function createTheme(fire: FireContext): Part {
  const { host } = fire;
  const { invoke } = fire.simulation;
  const isNewTheme = trackChanges('light');
  const warned: string[] = [];
  let variables: [option: string, text: string][] = [];
  let readsBackdrop = false;

  const variableSource = () => host.variableSource?.() ?? host.element;

  function resolve(option: string, text: string): number | undefined {
    const color = resolveColor(text, variableSource());
    if (color === undefined && host.element.isConnected && !warned.includes(text)) {
      warned.push(text);
      console.warn(`particlefire: ${option} is ${text}, which gives no opaque colour here. Using the default.`);
    }
    return color;
  }

  /** Returns whether the theme has changed. */
  function follow(): boolean {
    // `light-dark()` follows the scheme without a change to any variable, and the background shows that.
    const backdrop = readsBackdrop || variables.length ? (host.readBackdrop?.() ?? backdropAt(host.element)) : 'light';
    const values = variables.flatMap(([option, text]) => [option, text, ...variablesIn(text, variableSource())]);
    if (!isNewTheme(backdrop, ...values)) return false;
    const colors = toNamedValues(
      Object.fromEntries(variables.map(([option, text]) => [option, resolve(option, text)])),
    );
    invoke((core) => core.setTheme(backdrop, colors));
    return true;
  }

  const part: Part = {
    update({ transparent, backdrop }) {
      readsBackdrop = transparent && backdrop === 'auto';
      variables = Object.entries(invoke((core) => core.variableColors()) ?? {});
      part.poll = readsBackdrop || variables.length ? () => follow() && fire.refresh() : undefined;
      // The other parts were given the colours of the theme before.
      if (follow() && variables.length) fire.refresh();
    },
  };
  return part;
}
