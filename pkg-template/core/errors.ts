// How failures reach the page where there is no caller to throw to.

/** `stopped` means that the fire could not go on, and has been destroyed. */
export type FireErrorCode = 'image-missing' | 'image-unreadable' | 'canvas-unreadable' | 'stopped';

/** What a bad option does: `strict` throws, `lenient` warns and takes the default, and `quiet` only takes the default. */
export type Checking = 'strict' | 'lenient' | 'quiet';

let lastError: unknown;

/** A page without WebAssembly gets the same error for every fire, and should see one message. */
export function warnOnce(error: unknown): undefined {
  if (error !== lastError) console.warn((error as Error).message);
  lastError = error;
}

/** Turns a failure into a warning. With `strict`, bad input still throws. */
export function warnOnFailure<Result>(action: () => Result, checking?: Checking): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (checking === 'strict' && (error instanceof TypeError || error instanceof RangeError)) throw error;
    return warnOnce(error);
  }
}
