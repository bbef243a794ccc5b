import type { Benchmarks } from '../../../bench/harness.ts';
import { depthReached, perftSpeed, tactics } from './speed.ts';
import { againstEveryBoard, againstMinimax, levels, tuning } from './strength.ts';

const benchmarks: Benchmarks = {
  perft: perftSpeed,
  depth: depthReached,
  tactics,
  'match-minimax': againstMinimax,
  'match-everyboard': againstEveryBoard,
  'match-tuning': tuning,
  'match-levels': levels,
};

export default benchmarks;
