import * as countdown from '../countdown/jobs.ts';
import * as nim from '../nim/jobs.ts';
import * as rpsls from '../rpsls/jobs.ts';
import * as siam from '../siam/jobs.ts';
import * as sudoku from '../sudoku/jobs.ts';

/** All that the worker can do. The page imports only its type. */
export const JOBS = { ...countdown, ...nim, ...rpsls, ...siam, ...sudoku };

export type JobName = keyof typeof JOBS;
