import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as esbuild from 'esbuild';
import fc from 'fast-check';
import { pack } from '../../scripts/embed.js';
import { root } from '../../scripts/shell.js';

const { code } = await esbuild.transform(readFileSync(`${root}/pkg-template/wasm/unpack.ts`, 'utf8'), { loader: 'ts' });
const { unpack } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
const decoder = readFileSync(`${root}/build/decoder.wasm`, 'base64');
const roundTrip = (bytes) =>
  assert.deepEqual(
    Buffer.from(unpack({ decoder, packed: pack(bytes), unpackedLength: bytes.length })),
    Buffer.from(bytes),
  );

test('the decoder undoes the encoder, on the wasm and on repetitive bytes', () => {
  roundTrip(readFileSync(`${root}/build/wasm/optimised.wasm`));
  const phrases = fc.array(fc.uint8Array({ minLength: 1, maxLength: 300 }), { minLength: 1, maxLength: 6 });
  const property = fc.property(
    phrases,
    fc.array(fc.nat(), { minLength: 1, maxLength: 200, size: 'max' }),
    (words, picks) => roundTrip(Buffer.concat(picks.map((pick) => words[pick % words.length]))),
  );
  fc.assert(property, { seed: 1996, numRuns: 12 });
});
