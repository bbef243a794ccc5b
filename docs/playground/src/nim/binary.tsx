import { bestMove, binaryTable, type State } from '@games/nim';
import type { VNode } from 'preact';
import { Card, classes } from '../ui/layout.tsx';
import { heapName } from './matches.tsx';

function advice({ heaps, misere }: State): string {
  if (!heaps.some(Boolean)) return 'No match is left.';
  const move = bestMove(heaps, { misere });
  const verdict = move
    ? `The player to move wins by taking ${move.take} from heap ${heapName(move.heap)}.`
    : 'The player to move loses against perfect play.';
  const reason =
    misere && heaps.filter((size) => size > 1).length < 2
      ? 'The end of a misère game is the exception: leave an odd number of single matches.'
      : 'A winning move leaves an even number of ones in every column.';
  return `${reason} ${verdict}`;
}

export function BinaryCard({ position }: { position: State }): VNode {
  const { columns, rows, sum, nimSum } = binaryTable(position.heaps);
  const digits = (row: readonly number[]): VNode[] =>
    row.map((digit, at) => (
      <td key={at} class={classes({ digit: true, one: digit, odd: sum[at] })}>
        {digit}
      </td>
    ));

  return (
    <Card title="The binary table">
      <table class="table binary">
        <thead>
          <tr>
            <th scope="col">Heap</th>
            <th scope="col">Size</th>
            {columns.map((worth) => (
              <th key={worth} scope="col" class="digit">
                {worth}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, heap) => (
            <tr key={heap}>
              <th scope="row">{heapName(heap)}</th>
              <td>{position.heaps[heap]}</td>
              {digits(row)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Nim-sum</th>
            <td>{nimSum}</td>
            {digits(sum)}
          </tr>
        </tfoot>
      </table>
      <p class="muted small">{advice(position)}</p>
    </Card>
  );
}
