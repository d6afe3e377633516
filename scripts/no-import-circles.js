// An ESLint rule. The usual one, import-x/no-cycle, passes over type imports, which tie files together just as much.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

function sourceOf(specifier, importer) {
  const path = resolve(dirname(importer), specifier.replace(/\.js$/, '.ts'));
  return specifier.startsWith('.') && path.endsWith('.ts') && existsSync(path) ? [path] : [];
}

function importsOf(path) {
  const { importedFiles } = ts.preProcessFile(readFileSync(path, 'utf8'));
  return importedFiles.flatMap(({ fileName }) => sourceOf(fileName, path));
}

/** A chain of imports from one file to another, if there is one. */
function findChain(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const chain = findChain(next, to, seen);
    if (chain) return [from, ...chain];
  }
  return undefined;
}

export default {
  meta: { type: 'problem', messages: { circle: 'This import leads back here: {{chain}}.' } },
  create: (context) => ({
    'ImportDeclaration, ExportNamedDeclaration[source], ExportAllDeclaration'(node) {
      for (const imported of sourceOf(node.source.value, context.filename)) {
        const chain = findChain(imported, context.filename)?.map((path) => relative(context.cwd, path));
        if (chain) context.report({ node, messageId: 'circle', data: { chain: chain.join(' > ') } });
      }
    },
  }),
};
