// Failures that the page should hear of, but survive.

/** What becomes of a bad value: `strict` throws, `lenient` warns and takes the default, and `quiet` only takes that. */
export type Checking = 'strict' | 'lenient' | 'quiet';

let lastError: unknown;

/** A page without WebAssembly gets the same error for every fire, and one message. */
function warnOnce(error: unknown): undefined {
  if (error !== lastError) console.warn((error as Error).message);
  lastError = error;
}

export function warnOfFailure<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    return warnOnce(error);
  }
}

/** Bad input still throws. Any other failure, such as a browser with no WebAssembly, only warns. */
export function createOrWarn<Fire>(create: () => Fire): Fire | undefined {
  try {
    return create();
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError) throw error;
    return warnOnce(error);
  }
}
