import type { Random } from '@games/core';
import { randomFraction, shuffleInPlace } from '@games/core/internal';
import { geometryOf } from '../grid/geometry.ts';
import type { Grid } from '../grid/grid.ts';
import type { Breeding } from './breeding.ts';
import { Decoder } from './decoder.ts';
import { type Cells, familyBreeding } from './genes.ts';
import { type Rates, requireRates } from './rates.ts';

const SMALL = { populationSize: 8, crossoverRate: 0.5, mutationRate: 0.7, agePenalty: 0.15 };
const LARGE = { populationSize: 4, crossoverRate: 0.1, mutationRate: 0.3, agePenalty: 0.06 };

/** A genome is a wish for each cell. The decoder grants those that it can, and fills in the rest. */
export function hybridBreeding(puzzle: Grid, options: Partial<Rates>): Breeding<Cells> {
  const usual = puzzle.size > 9 ? LARGE : SMALL;
  const rates = requireRates(options, usual);
  const decoder = new Decoder(puzzle);
  const { blanks } = decoder;
  const decode = (wishes: Cells, random: Random): Cells => {
    decoder.start();
    shuffleInPlace(random, blanks);
    for (const cell of blanks) {
      if (randomFraction(random) >= rates.mutationRate) decoder.prefer(cell, wishes[cell]);
    }
    return decoder.finish(random);
  };
  return familyBreeding(geometryOf(puzzle.size), rates, usual.agePenalty, {
    create: (random) => decode(puzzle.cells, random),
    mutate: decode,
  });
}
