import {
  type Candidate,
  conflicts,
  type Grid,
  type HintResult,
  isSolved,
  type Rating,
} from '@games/sudoku-ga';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ViewProps } from '../shell/game-page.tsx';
import { Button, Checkbox } from '../ui/controls.tsx';
import { Card } from '../ui/layout.tsx';
import { capital, counted, Notice, sentence, type Tone } from '../ui/notice.tsx';
import { JobBar } from '../work/job-bar.tsx';
import { useJob } from '../work/use-job.ts';
import { Board } from './board.tsx';
import { withDigit } from './cells.ts';
import type { SudokuState } from './link.ts';

interface PlayProps extends ViewProps<SudokuState> {
  /** Whether typing changes the givens. */
  readonly editing: boolean;
  onEditing(editing: boolean): void;
}

const SETBACKS: Readonly<Record<string, string>> = {
  stuck: 'No technique applies here: this step needs trial and error.',
  unsolvable: 'This grid has no solution: one of its digits is wrong.',
  'gave-up': 'The solver ran out of time.',
};

function describeRating({ status, difficulty }: Rating): string {
  return {
    rated: `rated ${difficulty}`,
    unsolvable: 'with no solution',
    ambiguous: 'with more than one solution',
    invalid: 'some of which clash',
    'gave-up': 'too hard to rate',
  }[status];
}

function verdict(grid: Grid, hint?: HintResult, solving?: string): [Tone, string] | undefined {
  const [clash, ...more] = conflicts(grid);
  if (clash) {
    const rest = more.length > 0 ? `, with ${counted(more.length, 'more conflict')}` : '';
    return ['bad', sentence(`conflict: ${clash.message}${rest}`)];
  }
  if (isSolved(grid)) return ['good', 'Solved.'];
  if (hint?.status === 'found') {
    return ['warm', `${capital(hint.technique.replace(/-(?!wing)/, ' '))}. ${hint.text}`];
  }
  const setback = SETBACKS[hint?.status ?? solving ?? ''];
  return setback === undefined ? undefined : ['warm', setback];
}

export function PlayCard({ state, update, editing, onEditing }: PlayProps): VNode {
  const { puzzle, grid } = state;
  const [pencil, setPencil] = useState(false);
  const [ruledOut, setRuledOut] = useState<readonly Candidate[]>([]);
  const { start: startRating, result: rating } = useJob('rateSudoku');
  const hinting = useJob('hintSudoku');
  const solving = useJob('solveSudoku');
  const hint = hinting.result?.status === 'found' ? hinting.result : undefined;

  useLayoutEffect(() => {
    setRuledOut([]);
    startRating(puzzle);
  }, [puzzle, startRating]);
  // What was found holds for one grid only.
  useLayoutEffect(() => {
    hinting.clear();
    solving.clear();
  }, [grid]);

  function onDigit(cell: number, digit: number): void {
    const next = withDigit(grid, cell, digit);
    if (editing) update({ puzzle: withDigit(puzzle, cell, digit), grid: next });
    else if (puzzle.cells[cell] === 0) update({ grid: next });
  }

  function onHint(): void {
    if (hint === undefined) {
      hinting.start({ grid, ruledOut }, (found) => {
        // A step that only removes candidates would not show without them.
        if (found.status === 'found' && found.removes.length > 0) setPencil(true);
      });
      return;
    }
    setRuledOut(hint.ruledOut);
    update({ grid: hint.grid });
  }

  function solve(): void {
    hinting.clear();
    solving.start(puzzle, (result) => result.status === 'solved' && update({ grid: result.grid }));
  }

  function startAgain(): void {
    setRuledOut([]);
    update({ grid: { ...puzzle } });
  }

  // On 25×25, pencil marks would be too small to read.
  const roomy = grid.size <= 16;
  const givens = counted(puzzle.cells.filter(Boolean).length, 'given');
  const advice = editing
    ? 'Type the givens, with 0 or a dot for a blank.'
    : 'Pick a cell, then type or press a digit.';
  const [tone, message] = verdict(grid, hinting.result, solving.result?.status) ?? [
    'plain',
    `${givens}${rating ? `, ${describeRating(rating)}` : ''}. ${advice}`,
  ];

  return (
    <Card title="Puzzle" untitled>
      <Board
        puzzle={puzzle}
        grid={grid}
        advances={editing}
        hint={hint}
        ruledOut={pencil && roomy ? ruledOut : undefined}
        onDigit={onDigit}
      />
      <Notice steady tone={tone}>
        {message}
      </Notice>
      <div class="row">
        <Button primary={hint !== undefined} onClick={onHint}>
          {hint ? 'Apply the hint' : 'Hint'}
        </Button>
        <Button onClick={solve}>Solve</Button>
        <Button onClick={startAgain}>Start again</Button>
      </div>
      <div class="row">
        {roomy && <Checkbox label="Pencil marks" value={pencil} onChange={setPencil} />}
        <Checkbox label="Edit the givens" value={editing} onChange={onEditing} />
      </div>
      <JobBar job={solving} label="Solving" />
      {hinting.status === 'failed' && <JobBar job={hinting} label="Looking for a hint" />}
    </Card>
  );
}
