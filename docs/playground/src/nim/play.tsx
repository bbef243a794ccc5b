import { nim, undo } from '@games/nim';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ViewProps } from '../shell/game-page.tsx';
import { Button } from '../ui/controls.tsx';
import { Card } from '../ui/layout.tsx';
import { Fault, Notice } from '../ui/notice.tsx';
import { useJob } from '../work/use-job.ts';
import { gameOf, type NimState } from './link.ts';
import { heapName, Matches } from './matches.tsx';

export function PlayCard({ state, update }: ViewProps<NimState>): VNode {
  const { game, level, first } = state;
  const you = first === 'you' ? 0 : 1;
  const yours = nim.turn(game.state) === you;
  const { start, clear, message } = useJob('nimMove');

  useLayoutEffect(() => {
    if (yours || game.outcome) return undefined;
    start({ state: game.state, level }, (move) =>
      update({ game: gameOf(game.start, [...game.moves, move]) }),
    );
    return clear;
  }, [game, level, yours, start, clear, update]);

  const reply = yours ? game.moves.at(-1) : undefined;
  const plies = yours ? 2 : 1;
  const heaps = game.state.heaps.map(Number);
  const aim = `Whoever takes the last match ${game.start.misere ? 'loses' : 'wins'}.`;

  return (
    <Card title="Matches" untitled>
      <Notice
        steady
        tone={game.outcome ? (game.outcome.winner === you ? 'good' : 'warm') : 'plain'}
      >
        {reply && `The computer took ${reply.take} from heap ${heapName(reply.heap)}. `}
        <strong>
          {game.outcome && (game.outcome.winner === you ? 'You win.' : 'The computer wins.')}
          {!game.outcome && (yours ? 'Your turn.' : 'The computer is to move.')}
        </strong>
      </Notice>
      <Fault message={message} />
      <Matches
        heaps={heaps}
        before={reply ? undo(nim, game).state.heaps.map(Number) : heaps}
        onTake={(move) => yours && update({ game: gameOf(game.start, [...game.moves, move]) })}
      />
      <p class="muted small">Press a match to take it and all those after it. {aim}</p>
      <div class="row">
        <Button
          disabled={game.moves.length < plies}
          onClick={() => update({ game: undo(nim, game, plies) })}
        >
          Undo
        </Button>
        <Button onClick={() => update({ game: gameOf(game.start) })}>Start again</Button>
      </div>
    </Card>
  );
}
