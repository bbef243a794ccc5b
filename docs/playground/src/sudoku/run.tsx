import { formatGrid, type Grid, score } from '@games/sudoku-ga';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Slider } from '../ui/controls.tsx';
import { classes, Figures } from '../ui/layout.tsx';
import { numeral } from '../ui/notice.tsx';
import { Plot } from '../ui/plot.tsx';
import { boxEdges, clashingCells, gridStyle, symbolOf } from './cells.ts';
import type { Frames } from './jobs.ts';

const PLAYBACK_MS = 1500;
const SHORTEST_STEP_MS = 40;
const LONGEST_STEP_MS = 200;

function SmallGrid({ puzzle, grid }: { puzzle: Grid; grid: Grid }): VNode {
  const clashing = clashingCells(grid);
  const label = `Best grid: ${formatGrid(grid, { layout: 'rows' }).replaceAll('\n', ' ')}`;
  return (
    <div class="sudoku-frame" role="img" aria-label={label}>
      <div class="sudoku" style={gridStyle(grid)}>
        {grid.cells.map((digit, cell) => {
          const look = { given: puzzle.cells[cell], clash: clashing.has(cell) };
          return (
            <span key={cell} class={classes({ cell: true, ...look, ...boxEdges(grid, cell) })}>
              {symbolOf(digit)}
            </span>
          );
        })}
      </div>
    </div>
  );
}

/**
 * The frame to show, and the way to choose one. It follows a live run. Most runs end before the eye
 * could see them, and those are played back.
 */
function usePlayback(count: number, live: boolean): [at: number, seek: (at: number) => void] {
  const [cursor, setCursor] = useState({ at: 0, playing: true });
  const end = Math.max(0, count - 1);
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const follows = cursor.playing && (live || still);

  useEffect(() => {
    if (follows && count > 0 && cursor.at !== Infinity) setCursor({ at: Infinity, playing: true });
    if (follows || !cursor.playing || cursor.at >= end) return undefined;
    const delay = Math.max(SHORTEST_STEP_MS, Math.min(PLAYBACK_MS / count, LONGEST_STEP_MS));
    const at = cursor.at + Math.ceil((count * delay) / PLAYBACK_MS);
    const timer = setTimeout(() => setCursor((now) => (now.playing ? { ...now, at } : now)), delay);
    return () => clearTimeout(timer);
  }, [cursor, count, end, follows]);

  return [follows ? end : Math.min(cursor.at, end), (at) => setCursor({ at, playing: false })];
}

export function Run(props: { puzzle: Grid; frames: Frames; live: boolean }): VNode {
  const { puzzle, frames, live } = props;
  const [at, seek] = usePlayback(frames.length, live);
  const shown = frames.slice(0, at + 1);
  const now = shown.at(-1);
  const perfect = 3 * puzzle.cells.length;

  return (
    <>
      <div class="run">
        <SmallGrid puzzle={puzzle} grid={now?.grid ?? puzzle} />
        <Figures
          values={{
            Generation: now ? numeral(now.generation) : '–',
            'Best fitness': `${now?.bestScore ?? score(puzzle)} of ${perfect}`,
            'Mean fitness': now?.meanScore.toFixed(1) ?? '–',
          }}
        />
      </div>
      <Plot
        label="Best and mean fitness by generation"
        xLabel="Generation"
        mark="line"
        height={170}
        xMax={frames.at(-1)?.generation ?? 100}
        yRange={[now ? perfect - 4 : score(puzzle), perfect]}
        series={[
          { name: 'Best fitness', points: shown.map((one) => [one.generation, one.bestScore]) },
          { name: 'Mean fitness', points: shown.map((one) => [one.generation, one.meanScore]) },
        ]}
      />
      {!live && frames.length > 1 && (
        <Slider
          label="Replay"
          max={frames.length - 1}
          value={at}
          valueText={`Generation ${now?.generation}`}
          onChange={seek}
        />
      )}
    </>
  );
}
