// Installs the package from git, which builds it from source.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/shell.js';
import { scratch, sh, tarball } from './install.js';

/** A repository of the working tree, so that uncommitted changes are tested too. */
function gitUrl() {
  const repository = join(scratch, 'repository');
  for (const path of sh(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')) {
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(repository, path));
  }
  sh(repository, 'git', 'init');
  sh(repository, 'git', 'add', '.');
  sh(
    repository,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'Test',
  );
  return `git+${pathToFileURL(repository).href}`;
}

// The same files behave the same, so the tests of the tarball hold for this install too.
test('an install from git builds exactly the files of the tarball', () => {
  const app = join(scratch, 'git-app');
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  // npm 12 refuses git dependencies by default, and so does npm 11 with this setting.
  writeFileSync(join(app, '.npmrc'), 'allow-git=none');
  // Our own crates are compiled again, but their dependencies need not be.
  process.env.CARGO_TARGET_DIR ??= join(root, 'target');
  sh(app, 'npm', 'install', '--prefer-offline', '--no-audit', '--allow-git=all', gitUrl());
  assert.match(sh(app, 'npx', '--no', '--', 'particlefire', '--text', 'HOT', '--output', 'hot.png'), /^Wrote hot.png/);
  sh(app, 'tar', '-xzf', tarball);
  const contents = (folder) => {
    const manifest = { ...JSON.parse(readFileSync(join(folder, 'package.json'))), scripts: 0, devDependencies: 0 };
    const hash = (name) =>
      createHash('sha256')
        .update(readFileSync(join(folder, 'pkg', name)))
        .digest('hex');
    return [
      manifest,
      readdirSync(join(folder, 'pkg'), { recursive: true })
        .filter((name) => name.includes('.'))
        .map((name) => `${name} ${hash(name)}`),
    ];
  };
  assert.deepEqual(contents(join(app, 'node_modules/particlefire')), contents(join(app, 'package')));
});
