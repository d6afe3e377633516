// Writes dist/particlefire-<version>.tar.gz, for people without Rust: the script, the npm tarball and the
// static playground. dist/particlefire-<version>/ holds the same, unpacked.

import { cpSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, say } from './shell.js';

if (!process.argv.includes('--no-build')) await import('./build.js');

const name = `particlefire-${JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version}`;
const folder = join(root, 'dist', name);
rmSync(join(root, 'dist'), { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

const isServed = (path) => statSync(path).isDirectory() || /\.(html|css|js|map|svg|txt)$/.test(path);
for (const path of ['index.html', 'www', 'pkg/particlefire.min.js', 'pkg/particlefire.min.js.map']) {
  cpSync(join(root, path), join(folder, 'playground', path), { recursive: true, filter: isServed });
}
for (const file of ['particlefire.min.js', 'particlefire.min.js.map'])
  cpSync(join(root, 'pkg', file), join(folder, file));
for (const path of ['README.md', 'LICENSE', 'docs']) cpSync(join(root, path), join(folder, path), { recursive: true });
run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', `dist/${name}`]);
run('tar', ['-czf', `dist/${name}.tar.gz`, '-C', 'dist', name]);
say(`Wrote dist/${name}.tar.gz`);
