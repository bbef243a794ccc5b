import './siam.css';
import type { Piece } from '@games/siam';
import type { VNode } from 'preact';
import { gamePage, type ViewProps } from '../shell/game-page.tsx';
import { Card } from '../ui/layout.tsx';
import { link, type SiamState } from './link.ts';
import { PieceShape } from './pieces.tsx';
import { PlayCard } from './play.tsx';
import { RecordCard } from './record.tsx';
import { PlayersCard, VariantsCard } from './setup.tsx';

function View(props: ViewProps<SiamState>): VNode {
  return (
    <div class="columns">
      <PlayCard {...props} />
      <div class="stack">
        <PlayersCard {...props} />
        <RecordCard {...props} />
        <VariantsCard {...props} />
        <Card title="How to play">
          <p class="muted small">
            Each turn, one animal enters at the edge, steps, turns, withdraws from the edge or
            pushes the way that it faces. A push needs one animal for each rock, and more animals
            with it than against it. When a rock falls off, the nearest animal that faces the push
            wins.
          </p>
        </Card>
      </div>
    </div>
  );
}

const PICTURED: readonly Piece[] = [
  { kind: 'elephant', facing: 'E' },
  { kind: 'elephant', facing: 'E' },
  { kind: 'rock', facing: null },
  { kind: 'rhino', facing: 'W' },
];

function Picture(): VNode {
  return (
    <svg viewBox="-70 -100 440 200" aria-hidden="true">
      {PICTURED.map((piece, at) => (
        <g key={at} transform={`translate(${100 * at})`}>
          <PieceShape {...piece} />
        </g>
      ))}
    </svg>
  );
}

export const siamPage = gamePage(
  {
    page: 'siam',
    title: 'Siam',
    library: 'siam',
    summary: 'Elephants against rhinos: push a rock off the board before the engine does.',
    Picture,
  },
  link,
  View,
);
