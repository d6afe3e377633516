import { readFileSync } from 'node:fs';
import { root } from '../../../scripts/shell.js';

/** The first snippet on a page of the manual that has this text in it. */
export function recipe(page, text) {
  const snippets = [...readFileSync(`${root}/docs/${page}.md`, 'utf8').matchAll(/```\w+\n([^]*?)```/g)];
  return snippets.find(([, code]) => code.includes(text))[1];
}
