import { drawPuzzle, type GenerateOptions } from '@games/countdown';
import type { Command } from 'commander';
import { addExamples, jsonOption } from '../options.ts';
import { printable, type Terminal } from '../terminal.ts';
import { addPuzzleOptions } from './arguments.ts';

export function addDraw(game: Command, terminal: Terminal): void {
  const command = game.command('draw').description('Draw six tiles and a target');
  addPuzzleOptions(command)
    .addOption(jsonOption())
    .action(({ json, ...options }: GenerateOptions & { json?: boolean }) => {
      const puzzle = drawPuzzle(options);
      if (json) return terminal.printJson(puzzle);
      terminal.print(`tiles:  ${puzzle.tiles.join(' ')}`);
      terminal.print(`target: ${puzzle.target}`);
      terminal.print(`seed:   ${printable(String(puzzle.seed))}`);
    });
  addExamples(command, 'games countdown draw --seed 2027-01-01 --large 2 --difficulty medium');
}
