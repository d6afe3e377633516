// Every call into the wasm goes through here.

import { type Rejection, startWasm } from './start.js';

/** Rust was cut short, by a panic or by the engine. The fire that it was working on cannot be used again. */
export class Trap extends Error {}

function isRejection(thrown: unknown): thrown is Rejection {
  return Object(thrown) === thrown && 'rejection' in (thrown as object);
}

/**
 * Calls `action`, which must do nothing but call the wasm. It takes its arguments separately, so that the frame loop
 * needs no closures.
 * @throws A `TypeError` or `RangeError` for bad input, or a `Trap`.
 */
export function guard<Target, Argument, Result>(
  action: (target: Target, argument: Argument) => Result,
  target: Target,
  argument?: Argument,
): Result {
  const wasm = startWasm();
  try {
    return action(target, argument as Argument);
  } catch (thrown) {
    // Frames that are cut short do not give their share of the stack back, and all fires have the one stack.
    wasm.stackPointer.value = wasm.stackTop;
    if (!isRejection(thrown)) throw new Trap(String(thrown));
    throw new (thrown.rejection === 'RangeError' ? RangeError : TypeError)('particlefire: ' + thrown.message);
  }
}
