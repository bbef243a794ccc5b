/** One call into each library, as an expression over its exports `lib`, and what it gives. */
export const USES = {
  core: ["lib.randomInt(lib.createRandom('dice'), 1, 6)", 3],
  countdown: ['lib.solve([25, 50, 75, 100, 3, 6], 952).value', 952],
  nim: ['lib.bestMove([1, 3, 5])', { heap: 2, take: 3 }],
  rpsls: ["lib.duel('lizard', 'spock').verb", 'poisons'],
  siam: ['lib.siam.legalMoves(lib.startPosition()).length', 64],
  'sudoku-ga': ["lib.evolve('1...' + '..2.' + '.3..' + '...4', { seed: 1 }).status", 'solved'],
} as const;
