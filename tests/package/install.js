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

sh(root, process.execPath, 'scripts/release.js', '--no-build', '--out', join(scratch, 'dist'));
sh(scratch, 'tar', '-xzf', `dist/particlefire-${version}.tar.gz`);
export const release = join(scratch, `particlefire-${version}`);
export const tarball = join(release, `particlefire-${version}.tgz`);

/** Copies a folder of tests/package to the scratch folder, and installs the tarball and these packages there. */
export function install(name, tools) {
  const app = join(scratch, name);
  cpSync(join(root, 'tests/package', name), app, { recursive: true });
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  sh(app, 'npm', 'install', '--prefer-offline', '--no-audit', tarball, ...tools);
}
