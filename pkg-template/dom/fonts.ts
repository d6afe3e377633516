// A font may arrive long after the text that uses it, and need not change that text's size.

import type { Cleanup } from './cleanup.js';
import { WeakList } from './lists.js';

const watchers = new WeakList<{ onLoad: () => void }>();

function notifyAll(): void {
  for (const watcher of watchers.items()) watcher.onLoad();
}

/** The watch lasts only while the caller holds the result, so that it keeps no fire alive. */
export function watchFonts(owner: Document, onLoad: () => void): Cleanup {
  const watcher = { onLoad };
  const forget = watchers.add(watcher);
  owner.fonts?.addEventListener('loadingdone', notifyAll);
  return () => {
    watcher.onLoad = () => undefined;
    forget();
  };
}
