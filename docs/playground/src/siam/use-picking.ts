import { type Move, type Square, type State, siam } from '@games/siam';
import { useMemo, useState } from 'preact/hooks';

interface Picked {
  /** The animal in hand. With none, an edge square is taken as an entry from the reserve. */
  readonly from?: Square | 'reserve';
  /** Set while the facing is being asked for. */
  readonly to?: Square;
  /** Why the square last pressed is no move. */
  readonly refusal?: string;
}

export interface Picking extends Picked {
  /** The legal moves of the animal in hand, or else those of the reserve. */
  readonly moves: readonly Move[];
  /** Whether pressing this square takes its animal in hand. */
  selects(square: Square): boolean;
  press(square: Square): void;
  toggleReserve(): void;
  cancel(): void;
}

/** Builds a move from presses: the animal, the square, then the facing if there is a choice. */
export function usePicking(state: State, active: boolean, onPlay: (move: Move) => void): Picking {
  const [last, setLast] = useState<Picked & { state?: State }>({});
  const picked: Picked = last.state === state && active ? last : {};
  const pick = (next: Picked): void => setLast({ ...next, state });
  const legal = useMemo(() => (active ? siam.legalMoves(state) : []), [state, active]);
  const origin = picked.from === undefined || picked.from === 'reserve' ? null : picked.from;
  const moves = legal.filter(({ from }) => from === origin);

  const selects = (square: Square): boolean =>
    legal.some(({ from }) => from === square) &&
    (picked.from === undefined || !moves.some(({ to }) => to === square));

  /** The package's reason, for the facing that comes nearest to being legal. */
  function refusalOf(to: Square): string {
    const problems = (['N', 'E', 'S', 'W'] as const).flatMap((facing) => {
      const checked = siam.checkMove(state, { from: origin, to, facing });
      return checked.ok ? [] : [checked.problem];
    });
    return (problems.find(({ code }) => code === 'push-too-weak') ?? problems[0]).message;
  }

  function press(square: Square): void {
    if (!active) return;
    const reaching = moves.filter(({ to }) => to === square);
    if (square === picked.to) pick({});
    else if (selects(square)) pick({ from: square });
    else if (reaching.length === 1) onPlay(reaching[0]);
    else if (reaching.length > 1) pick({ from: picked.from, to: square });
    else pick({ refusal: refusalOf(square) });
  }

  return {
    ...picked,
    moves,
    selects,
    press,
    toggleReserve: () => pick(picked.from === 'reserve' ? {} : { from: 'reserve' }),
    cancel: () => pick({}),
  };
}
