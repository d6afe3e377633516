import assert from 'node:assert/strict';
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { NODE_FLOORS, RUST_FLOOR, versionProblem } from '../../scripts/floors.js';
import { commandLine, root, run } from '../../scripts/shell.js';

const needsShellScripts = { skip: process.platform === 'win32' };

/** An environment in which these commands are shell scripts. Each leaves `<name>.ran` in the folder. */
function withCommands(t, commands) {
  const folder = mkdtempSync(join(tmpdir(), 'particlefire-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, script] of Object.entries(commands)) {
    writeFileSync(join(folder, name), `#!/bin/sh\ntouch "$0.ran"\n${script}`);
    chmodSync(join(folder, name), 0o755);
  }
  const env = { ...process.env, CI: undefined, PATH: folder + delimiter + process.env.PATH };
  return { env, hasRun: (name) => existsSync(join(folder, `${name}.ran`)) };
}

test('the floors are those of the README', () => {
  const readme = readFileSync(join(root, 'README.md'), 'utf8').replace(/\s+/g, ' ');
  assert.ok(readme.includes(`${RUST_FLOOR} or later`) && readme.includes(`Node ${NODE_FLOORS}`));
  const accepts = (node, rust) => !versionProblem({ node, rustc: `rustc ${rust} (abc 2026-01-01)` });
  const nodes = ['18.20.0', '20.9.0', '20.19.0', '21.7.0', '22.12.0', '22.13.0', '23.5.0', '24.0.0', '26.1.0'];
  assert.deepEqual(
    nodes.filter((node) => accepts(node, '1.91.0')),
    ['20.19.0', '22.13.0', '24.0.0', '26.1.0'],
  );
  assert.deepEqual(
    ['1.9.0', '1.90.0', '1.91.0', '1.100.0-nightly'].map((rust) => accepts('24.0.0', rust)),
    [false, false, true, true],
  );
});

test('too old a Rust is refused before anything is compiled', needsShellScripts, (t) => {
  const { env, hasRun } = withCommands(t, { rustc: 'echo rustc 1.88.0', cargo: '' });
  assert.throws(
    () => run(process.execPath, ['scripts/build.js'], { env, stdio: 'pipe' }),
    /needs Rust 1\.91 or later; this is 1\.88\.0/,
  );
  assert.equal(hasRun('cargo'), false);
});

test('outside CI, a user who is not root is given the apt command, and nothing runs it', needsShellScripts, (t) => {
  const { env, hasRun } = withCommands(t, { sudo: '', 'apt-get': '' });
  const script = `console.error = console.log; import('./scripts/setup.js').then(({ aptInstall }) => aptInstall(['xvfb'], false))`;
  const install = (env) => run(process.execPath, ['-e', script], { env, stdio: 'pipe', encoding: 'utf8' });
  assert.match(install(env), /run: sudo apt-get install xvfb/);
  assert.deepEqual([hasRun('sudo'), hasRun('apt-get')], [false, false]);
  install({ ...env, CI: 'true' });
  assert.equal(hasRun('sudo'), true);
});

test('on Windows, npm gets a shell and quoted arguments', () => {
  assert.deepEqual(commandLine('npm', ['install', 'C:\\My Files\\a.tgz'], 'win32'), {
    args: ['"install"', '"C:\\My Files\\a.tgz"'],
    shell: true,
  });
  assert.deepEqual(commandLine('git', ['a b'], 'win32'), { args: ['a b'], shell: false });
});
