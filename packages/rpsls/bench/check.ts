import { equal, ok } from 'node:assert/strict';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

// Each sign beats the next, and the one three on.
const CIRCLE = ['SCISSORS', 'PAPER', 'ROCK', 'LIZARD', 'SPOCK'];

async function eachRow(file: string, visit: (cells: string[]) => void): Promise<void> {
  let isHeader = true;
  for await (const line of createInterface({
    input: createReadStream(file),
    crlfDelay: Infinity,
  })) {
    if (!isHeader) visit(line.split(','));
    isHeader = false;
  }
}

/**
 * Checks that the matches of a generated folder with no byes follow its pairs and the rules, and
 * returns the winner.
 */
export async function checkMatches(folder: string): Promise<string> {
  const queue: string[] = [];
  await eachRow(join(folder, 'round_0.csv'), (pair) => queue.push(...pair));
  let next = 0;
  await eachRow(join(folder, 'matches.csv'), ([, winner, a, x, b, y]) => {
    ok(a === queue[next++] && b === queue[next++], `${a} and ${b} should not meet`);
    const ahead = (CIRCLE.indexOf(y) - CIRCLE.indexOf(x) + 5) % 5;
    equal(winner, (ahead === 0 ? a < b : ahead % 2 === 1) ? a : b);
    queue.push(winner);
  });
  equal(next, queue.length - 1);
  return queue[next];
}
