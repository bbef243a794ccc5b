import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../test/support/folders.ts';
import { games } from './games.ts';

const START = '...../...../.OOO./...../..... E';
const WIN_IN_ONE = '..O.S/.wNne/.E.O./OwW../...eN E';
const AFTER_TWO = '.s.../...../EOOO./...../..... E';
const TEXT_BOARD = `joueur 0 (elephant)
[4] *** | r-v | *** | *** | *** |
[3] *** | *** | *** | *** | *** |
[2] e-> | RRR | RRR | RRR | *** |
[1] *** | *** | *** | *** | *** |
[0] *** | *** | *** | *** | *** |
    [0]   [1]   [2]   [3]   [4]
`;

const siam = (args: string[], stdin: string | Uint8Array = '') =>
  games(['siam', ...args], { stdin });
const json = async (...args: string[]) => JSON.parse((await siam([...args, '--json'])).stdout);
const play = (args: string[], ...lines: string[]) =>
  siam(['play', '--seed', '1', ...args], `${lines.join('\n')}\n`);
const positionsIn = (text: string) => text.match(/^\S{29} [ER]$/gm);

test.each(['play', 'best', 'moves', 'perft', 'show', 'script'])(
  '%s has an example',
  async (name) => {
    expect((await siam([name, '--help'])).stdout).toMatch(
      new RegExp(`Examples?:\n.*games siam ${name}`),
    );
  },
);

describe('best', () => {
  test('prints the move first, whether or not the position is quoted', async () => {
    const quoted = await siam(['best', WIN_IN_ONE]);
    expect(quoted).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^c4c5N\nwins in 1 ply/),
    });
    expect(await siam(['best', ...WIN_IN_ONE.split(' ')])).toEqual(quoted);
  });

  test('follows the variants', async () => {
    expect(await json('best', WIN_IN_ONE)).toMatchObject({
      move: 'c4c5N',
      winIn: 1,
      principalVariation: ['c4c5N'],
    });
    expect(await json('best', WIN_IN_ONE, '--goal', 'all', '--max-depth', '2')).toMatchObject({
      winIn: null,
      depth: 2,
    });
  });

  test('stops on Ctrl-C', async () => {
    const { status } = await games('siam best --max-depth 20', { signal: AbortSignal.timeout(20) });
    expect(status).toBe(130);
  });
});

test('moves lists them in order', async () => {
  expect((await siam(['moves'])).stdout).toMatch(/^@a1E\n@a1N\n(.*\n){62}$/);
  expect((await json('moves', '--restricted-opening')).moves).toHaveLength(56);
  const finished = await json('moves', WIN_IN_ONE, '--moves', 'c4c5N');
  expect(finished).toEqual({ moves: [], outcome: { winner: 0, reason: 'rock-out' } });
});

test('perft counts, divides and gives up', async () => {
  expect((await siam(['perft', '3', '--push', 'line'])).stdout).toBe('279102\n');
  const { leaves, byMove } = await json('perft', '2', START, '--divide');
  expect([leaves, Object.values(byMove).reduce((a, b) => a + b)]).toEqual([3894, 3894]);
  expect((await siam(['perft', '8', '--time-limit-ms', '1'])).status).toBe(1);
});

describe('show', () => {
  const written = async (format: string) =>
    (await siam(['show', '--moves', '@a3E, @b5S', '--format', format])).stdout;

  test('writes each notation', async () => {
    expect(await written('position')).toBe(`${AFTER_TWO}\n`);
    expect(await written('text-board')).toBe(TEXT_BOARD);
    expect(await written('script')).toBe('i\nn 0 2 >\nn 1 4 v\nfin\n');
    expect(await written('moves')).toBe('@a3E @b5S\n');
    expect(await written('picture')).toContain('3   E> (O) (O) (O)  .\n');
  });

  test.each([
    ['a text board', TEXT_BOARD],
    ['UTF-16', Buffer.from(`\ufeff${TEXT_BOARD.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['a position under a title', `Puzzle 1/2\r\n\r\n"${AFTER_TWO.replace(' ', '";"')}";\r\n`],
  ])('reads %s', async (_, content) => {
    expect((await siam(['show', '-', '--format', 'position'], content)).stdout).toBe(
      `${AFTER_TWO}\n`,
    );
  });

  test('keeps the rules of a save', async () => {
    const save = (await siam(['show', '--goal', 'all', '--format', 'save'])).stdout;
    expect(JSON.parse((await siam(['show', '-', '--json'], save)).stdout).rules.goal).toBe('all');
    expect((await siam(['show', '-', '--push', 'line'], save)).stderr).toContain(
      '--push cannot change',
    );
  });
});

test.each([
  [['best', 'OOO../...../.OOO./...../..... E'], '', 'the board has 6 rocks'],
  [['best', '...../...../.OXO./...../..... E'], '', 'column 15'],
  [['best', '...../...../.OO../...../..... E'], '', 'the game is over'],
  [['best', 'nonsense'], '', 'is no file, nor a position'],
  [['best', 'missing.txt'], '', 'cannot read missing.txt'],
  [['best', '--max-depth', '-1'], '', '1 or more'],
  [['best', '--goal', 'most'], '', 'first, all'],
  [['perft', '-1'], '', '0 or more'],
  [['perft', '9'], '', 'limit of 8'],
  [['moves', '--moves', '@a3E @c3N'], '', 'move 2: @c3N is illegal'],
  [['show', '-'], '', 'standard input: there is nothing in it'],
  [['show', '-'], `${START}\n${AFTER_TWO}`, '2 positions'],
  [['show', '-'], '```json\n{"version":1}\n```', 'the save is not JSON'],
  [['show', '-'], TEXT_BOARD.replace('r-v', 'r-x'), 'standard input: line 2'],
  [['show', AFTER_TWO, '--format', 'script'], '', 'begins at the start'],
])('%j is bad input', async (args, stdin, words) => {
  expect(await siam(args, stdin)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

describe('script', () => {
  test('loads a board, and stops at fin', async () => {
    const file = join(tempFolder({ 'board.txt': TEXT_BOARD }), 'board.txt');
    const script = `# a test\nn 4 4 <\ni\nn 0 0 ^\nlit ${file} // again\nfin\nnot a command`;
    expect(await siam(['script', '-'], script)).toEqual({
      status: 0,
      stdout: TEXT_BOARD,
      stderr: '',
    });
  });

  test('reports an illegal line and goes on', async () => {
    const { status, stdout, stderr } = await siam(
      ['script', '-'],
      'n 0 2 >\r\nn 2 2 ^\r\nn 1 4 v\r\n',
    );
    expect([status, stdout]).toEqual([2, TEXT_BOARD]);
    expect(stderr).toMatch(/^games: standard input, line 2: @c3N is illegal/);
  });

  test('ends with the game', async () => {
    const file = join(tempFolder({ 'win.txt': WIN_IN_ONE }), 'win.txt');
    const { status, stdout } = await siam(['script', '-', '--json'], `lit ${file}\nd 2 3 ^ ^\ni\n`);
    expect([status, JSON.parse(stdout).outcome.winner]).toEqual([0, 0]);
  });
});

describe('play', () => {
  test('two people may mix the notations, and a mistake costs nothing', async () => {
    const lines = ['@A3e', '@c3N', 'what\x1b[2J', '', 'n 1 4 v', 'position', 'quit', 'position'];
    const { status, stdout } = await play(['--rhinos', 'human'], ...lines);
    expect([status, positionsIn(stdout)]).toEqual([0, [AFTER_TWO]]);
    expect(stdout).toContain('@c3N is illegal: animals enter and leave on the edge');
    expect(stdout).not.toContain('\x1b');
  });

  test("undo takes back the computer's reply too", async () => {
    const { stdout } = await play([], '@a3E', 'undo', 'position', 'undo');
    expect(stdout).toMatch(/Rhinos play @/);
    expect(positionsIn(stdout)).toEqual([START]);
    expect(stdout).toContain('there is no move to undo');
  });

  test('a hint wins, and the win can be undone', async () => {
    const { stdout } = await play([WIN_IN_ONE], 'hint', 'c4c5N', '@a1N', 'undo', 'position');
    expect(stdout).toMatch(
      /Hint: c4c5N \(wins in 1 ply\).*a rock falls to the elephants.*Elephants win\..*the game is over/s,
    );
    expect(positionsIn(stdout)).toEqual([WIN_IN_ONE]);
  });

  test('a save keeps the variants and the moves, and a failure to save or load keeps the game', async () => {
    const folder = tempFolder();
    const file = join(folder, 'my game.json');
    const human = ['--rhinos', 'human'];
    await play([...human, '--goal', 'all'], '@a3E', '@b5S', `save "${file}"`);
    expect(JSON.parse(readFileSync(file, 'utf8')).start.rules.goal).toBe('all');
    const lines = [
      `load ${file}`,
      `save ${folder}`,
      `load ${file}x`,
      'position',
      'undo',
      'undo',
      'position',
    ];
    const { stdout } = await play(human, ...lines);
    expect(stdout).toMatch(/score 0.*cannot write.*cannot read/s);
    expect(positionsIn(stdout)).toEqual([AFTER_TWO, START]);
  });

  test('two computers play all three rocks out, the same for the same seed', async () => {
    const args = ['--elephants', 'random', '--level', 'easy', '--goal', 'all'];
    const { stdout } = await play(args);
    expect(stdout).toMatch(/Rhinos win (3-0|2-1)\.\n$/);
    expect((await play(args)).stdout).toBe(stdout);
  });
});
