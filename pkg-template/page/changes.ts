/** Returns a test of whether a value differs from the one it was given before, or at first from `last`. */
export function changesFrom<Value>(last: Value): (value: Value) => boolean {
  return (value) => {
    const isNew = value !== last;
    last = value;
    return isNew;
  };
}
