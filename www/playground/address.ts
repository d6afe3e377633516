// Keeps the page's address on the look, so that a reload, Back and a copied address all give it again.

/** Browsers refuse a flood of changes to the address, such as a slider would make. */
const PAUSE_MS = 200;

let waitingHash: string | undefined;
let timer = 0;

function writeWaiting(): void {
  clearTimeout(timer);
  timer = waitingHash ? window.setTimeout(writeWaiting, PAUSE_MS) : 0;
  if (waitingHash) history.replaceState(null, '', waitingHash);
  waitingHash = undefined;
}

/** For a change to the look that is shown. */
export function replaceAddress(hash: string): void {
  waitingHash = hash;
  if (!timer) writeWaiting();
}

/** For another look, from which Back returns to this one. */
export function pushAddress(hash: string): void {
  writeWaiting();
  if (hash !== location.hash) history.pushState(null, '', hash);
}

export function onNewAddress(listener: () => void): void {
  addEventListener('hashchange', () => {
    waitingHash = undefined;
    listener();
  });
}
