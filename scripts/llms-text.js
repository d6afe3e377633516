// The manual as one text for language models, in the form of llmstxt.org.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

/** These are for those who work on the project, and not for those who use it. */
const LEFT_OUT = ['architecture.md'];

const read = (path) => readFileSync(join(root, path), 'utf8');

/** Pictures and links lead nowhere in a single text, so only their words stay. Code is left as it is. */
function withoutLinks(markdown) {
  const plain = (prose) =>
    prose.replace(/!\[[^\]]*\]\([^)]*\)|<!--.*?-->/g, '').replace(/\[([^\]]*)\]\((?!http)[^)]*\)/g, '$1');
  const pieces = markdown.split(/(^```[^]*?^```)/m);
  return pieces.map((piece, index) => (index % 2 ? piece : plain(piece).replace(/^#/gm, '##'))).join('');
}

export function llmsText() {
  const { name, description } = JSON.parse(read('package.json'));
  const pages = readdirSync(join(root, 'docs')).filter((page) => page.endsWith('.md') && !LEFT_OUT.includes(page));
  const manual = ['README.md', ...pages.sort().map((page) => `docs/${page}`)].map((path) => withoutLinks(read(path)));
  return `# ${name}\n\n> ${description}. This is its whole manual.\n\n${manual.join('\n')}`;
}
