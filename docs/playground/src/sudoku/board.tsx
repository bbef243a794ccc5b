import { type Candidate, candidates, type Grid, type Hint } from '@games/sudoku-ga';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ButtonGrid, type GridButton, inRows } from '../ui/button-grid.tsx';
import { Button } from '../ui/controls.tsx';
import { classes } from '../ui/layout.tsx';
import { boxEdges, clashingCells, gridStyle, SYMBOLS, symbolOf } from './cells.ts';

interface BoardProps {
  readonly puzzle: Grid;
  readonly grid: Grid;
  /** Whether a digit moves on to the next cell, so that a puzzle can be typed straight through. */
  readonly advances: boolean;
  readonly hint: Hint | undefined;
  /** With it, pencil marks are drawn, without these. */
  readonly ruledOut: readonly Candidate[] | undefined;
  onDigit(cell: number, digit: number): void;
}

const ERASERS = ['0', '.', 'Backspace', 'Delete'];

const keyOf = ({ cell, digit }: Candidate): string => `${cell} ${digit}`;

export function Board({ puzzle, grid, advances, hint, ruledOut, onDigit }: BoardProps): VNode {
  const { size, cells } = grid;
  const frame = useRef<HTMLDivElement>(null);
  const [last, setLast] = useState(0);
  const current = Math.min(last, cells.length - 1);
  const symbols = [...SYMBOLS.slice(0, size)];
  const clashing = clashingCells(grid);
  const marks = ruledOut && candidates(grid);
  const gone = new Set(ruledOut?.map(keyOf));
  const going = new Set(hint?.removes.map(keyOf));

  function enter(digit: number, step: number = 1): void {
    onDigit(current, digit);
    const next = frame.current?.querySelectorAll('button')[current + step];
    if (advances) next?.focus({ preventScroll: true });
  }

  function onKey(event: KeyboardEvent): void {
    const digit = symbols.indexOf(event.key.toUpperCase()) + 1;
    if (digit === 0 && !ERASERS.includes(event.key)) return;
    event.preventDefault();
    enter(digit, event.key === 'Backspace' ? -1 : 1);
  }

  const buttons = cells.map((digit, cell): GridButton => {
    const given = puzzle.cells[cell] !== 0;
    const left = marks?.[cell].filter((one) => !gone.has(keyOf({ cell, digit: one }))) ?? [];
    const hinted = hint?.cells.includes(cell);
    const label = [
      `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`,
      symbolOf(digit) || 'empty',
      given && 'given',
      clashing.has(cell) && 'in conflict',
      hinted && 'in the hint',
      left.length > 0 && `could be ${left.map(symbolOf).join(' ')}`,
    ];
    const pencilled = left.length > 0 && (
      <span class="marks">
        {symbols.map((symbol, at) => (
          <span key={symbol} class={classes({ going: going.has(keyOf({ cell, digit: at + 1 })) })}>
            {left.includes(at + 1) && `${symbol} `}
          </span>
        ))}
      </span>
    );
    return {
      label: label.filter(Boolean).join(', '),
      class: classes({
        cell: true,
        given,
        hinted,
        clash: clashing.has(cell),
        alike: digit !== 0 && digit === cells[current],
        ...boxEdges(grid, cell),
      }),
      selected: cell === current,
      content: symbolOf(digit) || pencilled,
      onFocus: () => setLast(cell),
    };
  });

  return (
    <>
      <div ref={frame} class="sudoku-frame">
        <ButtonGrid
          label="Sudoku"
          class="sudoku"
          style={gridStyle(grid)}
          rows={inRows(buttons, size)}
          onKey={onKey}
        />
      </div>
      <fieldset class="keypad">
        <legend class="unseen">Digits</legend>
        {symbols.map((symbol, at) => (
          <Button key={symbol} onClick={() => enter(at + 1)}>
            {symbol}
          </Button>
        ))}
        <Button label="Erase" onClick={() => enter(0)}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M9 5h12v14H9l-7-7zM12 9l6 6m0-6l-6 6" />
          </svg>
        </Button>
      </fieldset>
    </>
  );
}
