const grid = (...rows: string[]) =>
  rows
    .map((row) => row.padEnd(9, '.'))
    .join('')
    .padEnd(81, '.');

/** Grids without a clash or a solution, in which more digits than cells are left to one box. */
export const CROWDED = {
  'three digits in two cells': grid('...1', '...2', '...3', '.....1', '.....2', '.....3', '....4'),
  'four digits in three cells': grid('...1', '...2', '...3.4', '...4.1', '.....2', '.....3'),
  'five digits in four cells': grid('...12345', '', '', '2', '3', '4', '5', '1'),
};

/** Four digits in three cells, among pairs that keep the guesses elsewhere. */
export const STUBBORN = [
  '.7......4...1....7.......16.............2....................412...7..6.....53.7.',
  '.................6..3......685...7....7...865.........8.....5....................',
];
