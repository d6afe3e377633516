// Finds markup as it arrives and notices when it goes. On a busy page the observer takes breaks, so the page pays for
// one query per break and not for a record of each change.

import { type Cleanup, listen, runCleanups } from '../dom/cleanup.js';

/** A page is busy if it makes more changes than this, with nothing of ours among them, in the time of a break. */
const BUSY_RECORDS = 40;
const BREAK_MS = 100;

/** Keeps one kind of markup alive. */
export interface Scanner {
  /** What it watches: new elements that match, and changes to these attributes. */
  selector: string;
  attributes: string[];
  /** Looks through the whole document. Returns whether it has met markup that the parser has not finished. */
  scan(): boolean;
  /** Looks only at what it has found before. */
  check(): void;
  /** Called when the observer takes a break. The result is called after the next scan. */
  onBreak?(): Cleanup | undefined;
  /** Puts out all that it has lit. */
  stop(): void;
}

export function watchMarkup(scanners: Scanner[]): Cleanup {
  const selector = scanners.map((scanner) => scanner.selector).join();
  const attributeFilter = scanners.flatMap((scanner) => scanner.attributes);
  let hasUnfinished = false;
  let recent = 0;
  let countedSince = 0;
  let timer = 0;
  let afterBreak: Cleanup[] = [];

  function scan(): void {
    hasUnfinished = scanners.filter((scanner) => scanner.scan()).length > 0;
  }

  function isOurs({ attributeName, addedNodes }: MutationRecord): boolean {
    for (const node of addedNodes as NodeListOf<Element | Text>) {
      if ('matches' in node && (node.matches(selector) || node.querySelector(selector))) return true;
    }
    return !!attributeName;
  }

  function wake(): void {
    scan();
    runCleanups(afterBreak);
    observer.observe(document, { childList: true, subtree: true, attributeFilter });
  }

  const observer = new MutationObserver((records) => {
    const now = performance.now();
    if (now - countedSince > BREAK_MS) [recent, countedSince] = [0, now];
    recent += records.length;
    const isFlood = records.length > BUSY_RECORDS;
    const isLoading = document.readyState === 'loading';
    if (isFlood ? isLoading : hasUnfinished || records.some(isOurs)) {
      recent = 0;
      scan();
    } else if (recent > BUSY_RECORDS && !isLoading) {
      observer.disconnect();
      afterBreak = scanners.flatMap((scanner) => scanner.onBreak?.() ?? []);
      timer = window.setTimeout(wake, BREAK_MS);
    } else for (const scanner of scanners) scanner.check();
  });

  // On the way to "interactive", so that applets burn before deferred scripts run.
  const stopListening = listen(document, ['readystatechange'], scan, { once: true });
  wake();
  return () => {
    stopListening();
    clearTimeout(timer);
    observer.disconnect();
    for (const scanner of scanners) scanner.stop();
  };
}
