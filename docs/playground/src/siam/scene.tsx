import {
  type Facing,
  type MovePreview,
  type Piece,
  piecesOf,
  SQUARES,
  type Square,
  type State,
} from '@games/siam';
import type { VNode } from 'preact';
import { classes } from '../ui/layout.tsx';
import { PieceShape } from './pieces.tsx';

const STEPS: Readonly<Record<Facing, readonly [number, number]>> = {
  N: [0, -1],
  E: [1, 0],
  S: [0, 1],
  W: [-1, 0],
};

export function placeOf(square: Square): [column: number, row: number] {
  const at = SQUARES.indexOf(square);
  return [at % 5, Math.floor(at / 5)];
}

/** The pieces of a state. Those that the `last` move carried slide in from where they were. */
export function Scene({ state, last }: { state: State; last: MovePreview | undefined }): VNode {
  const pieces = piecesOf(state);
  const [dx, dy] = last?.direction ? STEPS[last.direction] : [0, 0];

  function draw(piece: Piece, [column, row]: readonly number[], motion: string): VNode {
    return (
      <g key={`${column} ${row}`} transform={`translate(${100 * column + 50} ${100 * row + 50})`}>
        <g class={motion}>
          <PieceShape {...piece} />
        </g>
      </g>
    );
  }

  const standing = SQUARES.map((square) => {
    const piece = pieces[square];
    const slide = last?.slides.find(({ to }) => to === square);
    const motion = {
      sliding: slide,
      entering: slide?.from === null,
      turning: last?.kind === 'turn',
    };
    return piece && draw(piece, placeOf(square), slide ? classes(motion) : '');
  });
  const leaving = last?.slides.map(({ piece, from, to }) => {
    if (to !== null || from === null) return null;
    const [column, row] = placeOf(from);
    return draw(piece, [column + dx, row + dy], 'sliding leaving');
  });

  return (
    <svg class="scene" viewBox="0 0 500 500" aria-hidden="true" style={{ '--dx': dx, '--dy': dy }}>
      {standing}
      {leaving}
    </svg>
  );
}
