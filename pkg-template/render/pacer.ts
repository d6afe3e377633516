// Keeps long work from holding the thread, and reports how far it has come.

import type { Settings } from './settings.js';

const SLICE_MS = 40;

export class Pacer {
  private sliceStart = performance.now();
  private reported = -1;

  constructor(private readonly settings: Pick<Settings, 'signal' | 'onProgress'>) {}

  /** @throws The signal's reason, once that is aborted. */
  async yieldIfDue(): Promise<void> {
    if (performance.now() - this.sliceStart > SLICE_MS) await this.yieldNow();
    this.settings.signal?.throwIfAborted();
  }

  /** An abort that has been asked for during the last piece of work can come only now. */
  async yieldNow(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    this.sliceStart = performance.now();
    this.settings.signal?.throwIfAborted();
  }

  /** Progress never goes back, though `maxBytes` may take several tries. */
  report(fraction: number): void {
    const { onProgress } = this.settings;
    if (fraction > this.reported) onProgress?.((this.reported = fraction));
  }
}
