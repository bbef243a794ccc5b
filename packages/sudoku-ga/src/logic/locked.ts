import { type Board, cellsOf, marksIn, type Step } from './board.ts';

function lockedStep(board: Board, digits: number, home: number, cleared: number): Step {
  const { geometry, marks } = board;
  const bit = digits & -digits;
  const cells = cellsOf(geometry, home).filter((cell) => marks[cell] & bit);
  const others = cellsOf(geometry, cleared).filter((cell) => !cells.includes(cell));
  return { cells, digits: bit, units: [home, cleared], removes: marksIn(board, others, bit) };
}

/** Pointing (a box's digit lies in one line) comes before claiming (a line's lies in one box). */
export function findLockedCandidates(board: Board): Step | null {
  const { size, boxSize, units, unitsOf } = board.geometry;
  // A segment is where a line crosses a box. Its cells follow each other in `units`.
  const segments: number[] = new Array(2 * size * boxSize);
  for (let segment = 0; segment < segments.length; segment++) {
    const start = segment * boxSize;
    let digits = 0;
    for (let i = start; i < start + boxSize; i++) digits |= board.marks[units[i]];
    segments[segment] = digits;
  }
  let claiming: [digits: number, line: number, box: number] | null = null;
  for (let line = 0; line < 2 * size; line++) {
    const firstLine = line - (line % boxSize);
    for (let part = 0; part < boxSize; part++) {
      if (segments[line * boxSize + part] === 0) continue;
      let restOfLine = 0;
      let restOfBox = 0;
      for (let i = 0; i < boxSize; i++) {
        if (i !== part) restOfLine |= segments[line * boxSize + i];
        if (firstLine + i !== line) restOfBox |= segments[(firstLine + i) * boxSize + part];
      }
      const locked = segments[line * boxSize + part] & (restOfLine ^ restOfBox);
      if (locked === 0) continue;
      const box = unitsOf[units[line * size + part * boxSize] * 3 + 2];
      if (locked & restOfLine) return lockedStep(board, locked & restOfLine, box, line);
      claiming ??= [locked, line, box];
    }
  }
  return claiming && lockedStep(board, ...claiming);
}
