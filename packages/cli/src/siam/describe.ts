import {
  type Analysis,
  drawBoard,
  formatMove,
  formatPosition,
  type Move,
  type Outcome,
  previewMove,
  reservesOf,
  type State,
  siam,
} from '@games/siam';
import type { Terminal } from '../terminal.ts';

export const SIDES = ['Elephants', 'Rhinos'] as const;

const REASONS: Readonly<Record<string, string>> = {
  repetition: ': the position has arisen three times',
  'ply-limit': ': the ply limit is reached',
};

export function describeOutcome(state: State, { winner, reason }: Outcome): string {
  if (reason === 'winner-unknown')
    return 'The game is over, and the position does not say who won.';
  const [most, least] = state.score.toSorted((a, b) => b - a);
  const score = state.rules.goal === 'all' ? ` ${most}-${least}` : '';
  const result = winner === null ? 'Drawn' : `${SIDES[winner]} win`;
  return `${result}${score}${REASONS[reason] ?? ''}.`;
}

function describeSide(state: State, seat: 0 | 1): string {
  const { goal, maxWithdrawals } = state.rules;
  const facts = [`${reservesOf(state)[seat]} in reserve`];
  if (goal === 'all') facts.push(`score ${state.score[seat]}`);
  if (maxWithdrawals !== null) {
    facts.push(`withdrawals left ${maxWithdrawals - state.withdrawals[seat]}`);
  }
  return `${SIDES[seat]} (${'Er'[seat]}): ${facts.join(', ')}`;
}

/** The board, with each side's counters beside it and the turn or the result below. */
export function describeState(terminal: Terminal, state: State): string {
  const lines = drawBoard(state).split('\n');
  for (const seat of [0, 1] as const) {
    lines[seat] = lines[seat].padEnd(27) + describeSide(state, seat);
  }
  const picture = lines
    .join('\n')
    .replace(/[Er][\^>v<]/g, (cell) => terminal.style(cell[0] === 'E' ? 'yellow' : 'cyan', cell));
  const outcome = siam.outcome(state);
  return `${picture}\n${outcome ? describeOutcome(state, outcome) : `${SIDES[state.turn]} to move.`}`;
}

/** What `--json` prints for a state. */
export function summarize(state: State): object {
  const { rules, ply, score, withdrawals } = state;
  const counters = { ply, score, withdrawals, reserves: reservesOf(state) };
  return { position: formatPosition(state), rules, ...counters, outcome: siam.outcome(state) };
}

/** A move that is about to be played. */
export function describeMove(state: State, move: Move): string {
  const { fallen, scorer } = previewMove(state, move);
  const played = `${SIDES[state.turn]} play ${formatMove(move)}`;
  if (scorer !== null) return `${played}, and a rock falls to the ${SIDES[scorer].toLowerCase()}.`;
  if (fallen === null) return `${played}.`;
  return `${played}, and push ${fallen.kind === 'rhino' ? 'a rhino' : 'an elephant'} off.`;
}

export function describeVerdict({ score, winIn }: Analysis): string {
  if (winIn === null) return `score ${score > 0 ? '+' : ''}${score}`;
  const plies = Math.abs(winIn);
  return `${winIn > 0 ? 'wins' : 'loses'} in ${plies} ${plies === 1 ? 'ply' : 'plies'}`;
}
