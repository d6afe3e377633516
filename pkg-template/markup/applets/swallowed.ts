// A tag that was never closed swallows the rest of its table cell, or of the page. The DOM does not record
// a missing end tag, so this is a judgement, and it errs towards keeping content.

import { TAGS, knownAppletOf } from '../../api/applet-tags/tags.js';

const BLOCKS = 'p,div,center,h1,h2,h3,h4,h5,h6,table,ul,ol,dl,hr,form,pre,blockquote,script,applet';
const APOLOGY = /java\b|applet|browser|plug-?in/i;
const LONGEST_APOLOGY = 300;

/** The cell or body that ends together with the tag, if nothing at all follows the tag in it. */
function endsWith(tag: Element): Element | undefined {
  for (let node: Element | null = tag; node && !node.nextSibling; node = node.parentElement) {
    if (node.parentElement?.matches('td,th,caption,body')) return node.parentElement;
  }
  return undefined;
}

function isFallback(node: Node, tag: Element): boolean {
  const text = node.textContent ?? '';
  if (!('matches' in node)) return node.nodeName !== '#text' || !text.trim() || APOLOGY.test(text);
  const element = node as Element;
  const inner = element.matches(TAGS) ? element : element.querySelector(TAGS);
  // In an <object>, another form of the same applet is its fallback.
  if (inner) return tag.localName === 'object' && !!knownAppletOf(inner);
  return element.matches('param,comment,noembed') || (APOLOGY.test(text) && text.length < LONGEST_APOLOGY);
}

/** The tag's children that are really the rest of the page. */
export function contentInsideUnclosed(tag: Element): Node[] {
  const container = endsWith(tag);
  const children = [...tag.childNodes];
  const start = children.findIndex((child) => !isFallback(child, tag));
  const rest = start < 0 ? [] : children.slice(start);
  const hasBlocks = rest.some(
    (node) => (node as Element).matches?.(BLOCKS) || (node as Element).querySelector?.(BLOCKS),
  );
  // The line break after </html> lands inside a tag that is still open, and after one that is closed.
  const holdsLastLine = container?.localName === 'body' && /\n$/.test(tag.textContent);
  return container && (hasBlocks || holdsLastLine) ? rest.filter((node) => node.nodeName !== 'PARAM') : [];
}
