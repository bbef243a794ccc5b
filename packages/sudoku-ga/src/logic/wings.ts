import { popcount } from '@games/core/internal';
import { type Board, marksIn, type Step, sees } from './board.ts';

/**
 * A pivot sees two pincers, xz and yz. With a pivot of `order` 2, xy, one pincer is z. With a pivot
 * of `order` 3, xyz, one of all three is. The step's cells are the pivot, then the pincers.
 */
export function findWing(board: Board, order: number): Step | null {
  const { geometry, marks } = board;
  const peersOf = (cell: number, fits: (peer: number) => boolean): number[] => {
    const found: number[] = [];
    for (let i = cell * geometry.peerCount; i < (cell + 1) * geometry.peerCount; i++) {
      if (fits(geometry.peers[i])) found.push(geometry.peers[i]);
    }
    return found;
  };
  const isPair = (cell: number): boolean => popcount(marks[cell]) === 2;
  for (let pivot = 0; pivot < marks.length; pivot++) {
    if (popcount(marks[pivot]) !== order) continue;
    const pincers = peersOf(pivot, isPair);
    for (const first of pincers) {
      for (const second of pincers) {
        const z = marks[first] & marks[second];
        const wanted = order === 2 ? marks[first] ^ marks[second] : marks[first] | marks[second];
        if (second <= first || wanted !== marks[pivot]) continue;
        const watchers = peersOf(
          first,
          (cell) => sees(geometry, cell, second) && (order === 2 || sees(geometry, cell, pivot)),
        );
        const removes = marksIn(board, watchers, z);
        if (removes.length > 0) {
          return { cells: [pivot, first, second], digits: z, units: [], removes };
        }
      }
    }
  }
  return null;
}
