import { MOVE_MASK } from '../../rules/bitboard/position.ts';
import { FORCED } from '../score.ts';

export const AT_LEAST = 1;
export const AT_MOST = 2;
/** A selective search may be wrong, so an exhaustive one takes only the move from its entries. */
const SELECTIVE = 1 << 15;
export const ENTRY_BYTES = 12;

/**
 * The transposition table. An entry is three words: a second hash, a score, and a summary of the
 * best move (13 bits), the score's bounds (2), SELECTIVE and the depth. A bucket has two entries:
 * one keeps the deepest search and one the latest.
 */
export class TranspositionTable {
  /** Whether the search under way is selective. */
  selective = false;
  private readonly words: Int32Array;
  private readonly mask: number;

  /** Holds at most so many entries, and at least two. */
  constructor(entries: number) {
    const buckets = 2 ** Math.max(0, Math.floor(Math.log2(entries)) - 1);
    this.words = new Int32Array(buckets * 6);
    this.mask = buckets - 1;
  }

  /** The place of a position's entry, or -1. */
  find(key: number, checksum: number): number {
    const { words } = this;
    const at = (key & this.mask) * 6;
    if (words[at] === checksum && words[at + 2] !== 0) return at;
    return words[at + 3] === checksum && words[at + 5] !== 0 ? at + 3 : -1;
  }

  moveAt(at: number): number {
    return this.words[at + 2] & MOVE_MASK;
  }

  /** The entry's score if it settles a search of this depth and window, or else `null`. */
  cutoffAt(at: number, ply: number, depth: number, alpha: number, beta: number): number | null {
    const summary = this.words[at + 2];
    if (summary >> 16 < depth || (summary & SELECTIVE && !this.selective)) return null;
    const score = shift(this.words[at + 1], -ply);
    if (score >= beta && (summary >> 13) & AT_LEAST) return score;
    return score <= alpha && (summary >> 13) & AT_MOST ? score : null;
  }

  /** A better estimate than the evaluation, if the entry's bound rules that out. It is never forced. */
  refine(at: number, staticEval: number): number {
    const score = this.cutoffAt(at, 0, 0, staticEval, staticEval + 1);
    return score !== null && Math.abs(score) < FORCED ? score : staticEval;
  }

  store(
    key: number,
    checksum: number,
    ply: number,
    depth: number,
    score: number,
    bounds: number,
    move: number,
  ): void {
    const { words } = this;
    let at = (key & this.mask) * 6;
    if (words[at] !== checksum && words[at + 2] >> 16 > depth) at += 3;
    words[at] = checksum;
    words[at + 1] = shift(score, ply);
    words[at + 2] = move | (bounds << 13) | (this.selective ? SELECTIVE : 0) | (depth << 16);
  }
}

/** A search counts the plies of a win from its root, and the table from the position. */
function shift(score: number, plies: number): number {
  if (score >= FORCED) return score + plies;
  return score <= -FORCED ? score - plies : score;
}
