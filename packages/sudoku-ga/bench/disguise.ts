import { type Random, randomInt, shuffle } from '@games/core';

/** The same 9×9 puzzle with its digits relabelled, its lines permuted, and perhaps transposed. */
export function disguise(puzzle: string, random: Random): string {
  const three = (): number[] => shuffle(random, [0, 1, 2]);
  const lines = (): number[] => three().flatMap((band) => three().map((line) => 3 * band + line));
  const [rows, columns, digits] = [lines(), lines(), shuffle(random, [...'123456789'])];
  const transposed = randomInt(random, 0, 1) === 1;
  const cells = rows.flatMap((row) =>
    columns.map((column) => puzzle[transposed ? 9 * column + row : 9 * row + column]),
  );
  return cells.map((symbol) => digits[Number(symbol) - 1] ?? '.').join('');
}
