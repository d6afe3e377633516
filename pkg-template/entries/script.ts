// particlefire.min.js: all that the applets' script has, and the element and the `data-fire` attributes.

import { startWasmEarly } from '../core/wasm/start-early.js';
import { whenIdle } from '../dom/idle.js';
import { listenForClicks } from '../markup/attributes/clicks.js';
import { listenForPause } from '../markup/attributes/pause.js';
import { attributeScanner } from '../markup/attributes/scanner.js';
import { defineElement } from '../markup/element/define.js';
import { claimPage, startPage } from '../markup/page-script.js';

if (claimPage(true)) {
  defineElement();
  listenForClicks();
  listenForPause();
  startPage([attributeScanner]);
  whenIdle(() => void startWasmEarly());
}
