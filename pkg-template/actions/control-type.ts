/** A burn that the page moves. After its end, its calls do nothing. */
export interface BurnControl {
  /**
   * From 0, whole, to 1, gone. Writing it pauses the burn, and shows that state in the next frame. Values outside are
   * clamped, and 1 does not end the burn.
   */
  progress: number;
  /** `true` after a finish, or `false` after a cancel, a later call on the element or its removal. It never rejects. */
  readonly finished: Promise<boolean>;
  /** Runs towards 1 from where it is, at the speed of `duration`, and then finishes. */
  play(): void;
  /** Runs towards 0, and waits there. */
  reverse(): void;
  /** Stays where it is. */
  pause(): void;
  /** Ends at once as `burn` ends, with `collapse` and all that a burn leaves behind. */
  finish(): void;
  /** Leaves the element whole, with nothing of ours on it. */
  cancel(): void;
}
