import type { Cleanup } from './cleanup.js';

/** Gives the document these rules until the result is called. Such a sheet passes a Content-Security-Policy. */
export function adoptRules(rules: string): Cleanup {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return () => (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet));
}
