// `transition`. The engine does all that can be seen, so this only makes sure that the update runs.

import type { Checking } from '../core/errors.js';
import { describe } from '../dom/nodes.js';
import { readBurnOptions } from './burn-options.js';
import { type EngineSource, type PageUpdate, type ShowTransition, isPending, withEngine } from './start.js';

export function startTransition(
  engine: EngineSource,
  update: PageUpdate | null,
  options: unknown,
  checking: Checking,
): Promise<void> {
  const isFunction = typeof update === 'function';
  // A router gives `null`, or a stand-in, where the browser has no transitions.
  if (!isFunction && update !== null && !(update as Partial<ViewTransition> | undefined)?.finished) {
    throw new TypeError(`particlefire: transition takes a function or a ViewTransition; got ${describe(update)}.`);
  }
  const [settings, flameOptions] = readBurnOptions(options, checking);
  // A transition that has been started does not wait for the engine.
  const usable = isPending(engine) && !isFunction ? undefined : engine;
  const { now, later } = withEngine(usable, (loaded) => loaded.prepareTransition(flameOptions, checking));

  async function run(show: ShowTransition | undefined): Promise<void> {
    if (update && show && !settings.signal?.aborted) return show(update, settings);
    // With flames the update comes after the call has returned, so it does without them too.
    await Promise.resolve();
    await (typeof update === 'function' ? update() : update?.finished);
  }
  return later ? later.then(run) : run(now);
}
