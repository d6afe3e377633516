// Every call into the wasm goes through here.

import { type BrowserError, type Rejection, startWasm } from './start.js';

/** Rust has trapped, by a panic or by the engine. The fire that it was working on cannot be used again. */
export class Trap extends Error {}

/** A page can call back from its own `putImageData`. Refusing an endless chain keeps the shared stack from overflowing. */
const DEEPEST_NESTING = 8;
let nesting = 0;

function errorFor(thrown: unknown): unknown {
  // Rust's own errors have no prototype, and nothing else that passes through it is like that.
  if (!thrown || Object.getPrototypeOf(thrown) !== null) return new Trap(String(thrown));
  const { rejection, message, browserError } = thrown as Partial<Rejection & BrowserError>;
  if (!rejection) return browserError;
  return new (rejection === 'RangeError' ? RangeError : TypeError)(`particlefire: ${message}`);
}

/**
 * Calls `action`, which must do nothing but call the wasm. It takes its arguments separately, so that the frame loop
 * needs no closures.
 * @throws A `TypeError` or `RangeError` for bad input, whatever a call to the browser threw, or a `Trap`.
 */
export function guard<Target, Argument, Result>(
  action: (target: Target, argument: Argument) => Result,
  target: Target,
  argument?: Argument,
): Result {
  const { stackPointer } = startWasm();
  if (nesting >= DEEPEST_NESTING)
    throw new Error('particlefire: the page keeps calling a fire from inside its drawing.');
  const stackAtEntry = stackPointer.value as number;
  nesting++;
  try {
    return action(target, argument as Argument);
  } catch (thrown) {
    // Rust functions that trap do not free their stack space, and all fires share one stack.
    stackPointer.value = stackAtEntry;
    throw errorFor(thrown);
  } finally {
    nesting--;
  }
}
