// Writes dist/particlefire-<version>.tar.gz, for people without Rust: the script, the npm tarball and the
// static playground. dist/particlefire-<version>/ holds the same, unpacked.

import { cpSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, say } from './shell.js';

if (!process.argv.includes('--no-build')) await import('./build.js');

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const name = `particlefire-${manifest.version}`;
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

// npm 10 runs `prepare` even with --ignore-scripts, which would build again. So the package is packed from a copy.
const staging = join(root, 'build/package');
rmSync(staging, { recursive: true, force: true });
for (const path of [...manifest.files, 'README.md', 'LICENSE'])
  cpSync(join(root, path), join(staging, path), { recursive: true });
writeFileSync(
  join(staging, 'package.json'),
  JSON.stringify({ ...manifest, scripts: undefined, devDependencies: undefined }, null, 2),
);
run('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: staging });
run('tar', ['-czf', `dist/${name}.tar.gz`, '-C', 'dist', name]);
say(`Wrote dist/${name}.tar.gz`);
