import type { Sign } from '@games/rpsls';
import type { VNode } from 'preact';

// Outlines in a box of 48 by 48.
const OUTLINES: Readonly<Record<Sign, string>> = {
  rock: 'M6 30l5-14 12-7 14 5 5 15-6 10H14zM11 16l9 9 17-11M20 25l-6 14M20 25l22 4',
  paper: 'M11 5h18l9 9v29H11zM29 5v9h9M17 22h15M17 29h15M17 36h9',
  scissors:
    'M13 5l16 28M35 5L19 33M9 37a6 6 0 1 0 12 0a6 6 0 1 0-12 0M27 37a6 6 0 1 0 12 0a6 6 0 1 0-12 0',
  lizard:
    'M24 3c4 3 5 7 2 11c3 5 3 11 0 17c-1 6 2 10 10 9c-7 7-17 3-15-8c-2-7-2-13 1-18c-3-4-2-8 2-11z' +
    'M20 18l-6 1-3-6M28 18l6 1 3-6M20 28l-6 0-3 6M28 27l6 0 3 6',
  spock:
    'M18 44l-3-7-9-10c2-3 5-3 9 2L11 9c0-3 4-4 5-1c0-4 4-4 5-1l4 15 4-15c1-3 5-3 5 1c2-2 5-1 4 2' +
    'l-2 21-3 13zM16 8l3 14M34 8l-3 14',
};

export function nameOf(sign: Sign): string {
  return sign === 'spock' ? 'Spock' : sign;
}

export function SignShape({ sign }: { sign: Sign }): VNode {
  return <path class="sign" d={OUTLINES[sign]} />;
}

export function SignIcon({ sign }: { sign: Sign }): VNode {
  return (
    <svg class="sign-icon" viewBox="0 0 48 48" aria-hidden="true">
      <SignShape sign={sign} />
    </svg>
  );
}
