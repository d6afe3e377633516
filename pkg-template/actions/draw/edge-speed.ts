// The speed of an edge that the page sets from time to time, as a scroll or a finger does.

/** A larger move in one frame is a jump, which throws no flames. */
const LONGEST_MOVE = 0.4;
/** The same for a move to or from an end. A scroll library goes there and back to measure the page. */
const LONGEST_MOVE_AT_END = 0.04;
/** A move after a rest counts as having taken this long, and its speed holds for as long. */
const MOVE_MS = 100;
const SHORTEST_FRAME_MS = 4;

export class EdgeSpeed {
  /** The fraction that goes in a millisecond. */
  rate = 0;
  private movedAt = -Infinity;

  constructor(private fraction: number) {}

  update(fraction: number, now: number): void {
    const [move, elapsed] = [fraction - this.fraction, now - this.movedAt];
    if (move) {
      const longest = fraction % 1 && this.fraction % 1 ? LONGEST_MOVE : LONGEST_MOVE_AT_END;
      this.rate = Math.abs(move) > longest ? 0 : move / Math.min(Math.max(elapsed, SHORTEST_FRAME_MS), MOVE_MS);
      [this.fraction, this.movedAt] = [fraction, now];
    } else if (elapsed > MOVE_MS) this.rate = 0;
  }
}
