import './sudoku.css';
import type { Grid } from '@games/sudoku-ga';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gamePage, type ViewProps } from '../shell/game-page.tsx';
import { EvolutionCard } from './evolution.tsx';
import { link, type SudokuState } from './link.ts';
import { PlayCard } from './play.tsx';
import { SetupCard } from './setup.tsx';

const isBlank = ({ cells }: Grid): boolean => !cells.some(Boolean);

function View(props: ViewProps<SudokuState>): VNode {
  const [editing, setEditing] = useState(isBlank(props.state.puzzle));

  function open(puzzle: Grid): void {
    props.update({ puzzle, grid: puzzle });
    setEditing(isBlank(puzzle));
    // On a phone the board is far above the form.
    const corner = document.querySelector<HTMLElement>('.sudoku button');
    corner?.scrollIntoView({ block: 'center' });
    if (isBlank(puzzle)) corner?.focus();
  }

  return (
    <div class="columns">
      <PlayCard {...props} editing={editing} onEditing={setEditing} />
      <div class="stack">
        <EvolutionCard {...props} />
        <SetupCard onOpen={open} />
      </div>
    </div>
  );
}

function Picture(): VNode {
  return (
    <svg viewBox="-26 -14 268 136" aria-hidden="true" text-anchor="middle" font-size="21">
      <rect width="216" height="108" rx="4" fill="var(--card)" />
      <path d="M0 36h216M0 72h216M36 0v108M72 0v108M144 0v108M180 0v108" stroke="var(--line)" />
      <path d="M108 0v108" stroke="var(--edge)" stroke-width="2" />
      <rect width="216" height="108" rx="4" fill="none" stroke="var(--edge)" stroke-width="2" />
      {[...'53 67 6  195 98 42'].map((digit, at) => (
        <text
          key={at}
          x={18 + 36 * (at % 6)}
          y={25.5 + 36 * Math.floor(at / 6)}
          fill={at % 3 === 1 ? 'var(--accent)' : 'var(--ink)'}
          font-weight={at % 3 === 1 ? 400 : 700}
        >
          {digit}
        </text>
      ))}
    </svg>
  );
}

export const sudokuPage = gamePage(
  {
    page: 'sudoku',
    title: 'Sudoku',
    library: 'sudoku-ga',
    summary: 'Solve a puzzle with hints, or watch a genetic algorithm breed its solution.',
    Picture,
  },
  link,
  View,
);
