import type { Benchmarks } from '../../../bench/harness.ts';
import { againstPeers } from './peers.ts';
import { atScale } from './scale.ts';

const benchmarks: Benchmarks = { ...againstPeers, ...atScale };

export default benchmarks;
