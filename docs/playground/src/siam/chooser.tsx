import type { Facing, Move, Piece, Square } from '@games/siam';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PieceIcon } from './pieces.tsx';
import { placeOf } from './scene.tsx';
import { WAYS } from './words.ts';

interface ChooserProps {
  readonly kind: Piece['kind'];
  /** Moves that differ only in their facing. */
  readonly moves: readonly Move[];
  onPlay(move: Move): void;
}

/** Asks which way the animal is to face, next to the square where it will stand. */
export function Chooser({ kind, moves, onPlay }: ChooserProps): VNode {
  const box = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => box.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  const [column, row] = placeOf(moves[0].to as Square);
  const side = row < 2 ? { top: `${20 * row + 21}%` } : { bottom: `${101 - 20 * row}%` };

  return (
    <fieldset
      ref={box}
      class="chooser"
      style={{ ...side, left: `${25 * column}%`, translate: `${-25 * column}%` }}
    >
      <legend class="unseen">Which way will it face?</legend>
      {Object.entries(WAYS).map(([facing, way]) => {
        const move = moves.find((one) => one.facing === facing);
        return (
          move && (
            <button key={way} type="button" aria-label={`Face ${way}`} onClick={() => onPlay(move)}>
              <PieceIcon kind={kind} facing={facing as Facing} />
            </button>
          )
        );
      })}
    </fieldset>
  );
}
