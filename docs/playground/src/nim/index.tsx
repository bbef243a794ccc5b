import './nim.css';
import type { VNode } from 'preact';
import { gamePage, type ViewProps } from '../shell/game-page.tsx';
import { BinaryCard } from './binary.tsx';
import { GrundyCard } from './grundy.tsx';
import { link, type NimState } from './link.ts';
import { MatchShape } from './matches.tsx';
import { PlayCard } from './play.tsx';
import { SetupCard } from './setup.tsx';

function View(props: ViewProps<NimState>): VNode {
  return (
    <>
      <div class="columns">
        <PlayCard {...props} />
        <div class="stack">
          <BinaryCard position={props.state.game.state} />
          <SetupCard {...props} />
        </div>
      </div>
      <GrundyCard {...props} />
    </>
  );
}

function Picture(): VNode {
  return (
    <svg viewBox="0 0 280 130" aria-hidden="true">
      {[28, 76, 96, 116, 164, 184, 204, 224, 244].map((x) => (
        <g key={x} transform={`translate(${x - 4} 26) scale(1.4)`}>
          <MatchShape />
        </g>
      ))}
    </svg>
  );
}

export const nimPage = gamePage(
  {
    page: 'nim',
    title: 'Nim',
    library: 'nim',
    summary: 'Take matches against the computer, and see the arithmetic that wins.',
    Picture,
  },
  link,
  View,
);
