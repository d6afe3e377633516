// A release of the built files outside the checkout, and apps that install its tarball.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { root, run } from '../../scripts/shell.js';

export const scratch = mkdtempSync(join(tmpdir(), 'particlefire-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

export const sh = (cwd, command, ...args) =>
  run(command, args, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 });

const { version } = JSON.parse(readFileSync(join(root, 'package.json')));
const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json')));
export const locked = (name) => `${name}@${packages[`node_modules/${name}`].version}`;

// `npm run test:release` packs once for all files.
const packed = process.env.RELEASE_FOLDER ?? join(scratch, 'dist');
if (!process.env.RELEASE_FOLDER) sh(root, process.execPath, 'scripts/release.js', '--no-build', '--out', packed);
sh(scratch, 'tar', '-xzf', join(packed, `particlefire-${version}.tar.gz`));
export const release = join(scratch, `particlefire-${version}`);
export const tarball = join(release, `particlefire-${version}.tgz`);

/**
 * Copies folders of tests/package into one folder, and installs the tarball and these packages there, once for all of
 * them. Returns where each has gone.
 */
export function install(names, tools) {
  const parent = join(scratch, names.join('-'));
  for (const name of names) {
    cpSync(join(root, 'tests/package', name), join(parent, name), { recursive: true });
    writeFileSync(join(parent, name, 'package.json'), '{ "type": "module" }');
  }
  writeFileSync(join(parent, 'package.json'), '{ "type": "module" }');
  sh(parent, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', tarball, ...tools);
  return names.map((name) => join(parent, name));
}
