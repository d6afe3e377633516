// particlefire.min.js: all that the applets' script has, and the element and the `data-fire` attributes.

import { listenForClicks } from './attributes/clicks.js';
import { attributeScanner } from './attributes/scanner.js';
import { defineElement } from './define-element.js';
import { claimPage, startPage } from './page-script.js';

if (claimPage(true)) {
  defineElement();
  listenForClicks();
  startPage([attributeScanner]);
}
