import { FACINGS, type Piece } from '@games/siam';
import type { VNode } from 'preact';

// Each shape is 100 wide and centred on the origin. The animals are seen from above, facing north.

const TOKEN = 'M-5-44Q0-48 5-44L34-19Q39-15 39-8V30Q39 41 28 41H-28Q-39 41-39 30V-8Q-39-15-34-19Z';

function Elephant(): VNode {
  return (
    <>
      <path d={TOKEN} fill="#1f7f8c" stroke="#0d4a53" stroke-width="2.5" />
      <g fill="#bfe3e6">
        <ellipse cx="-19" cy="18" rx="13" ry="16" transform="rotate(-20 -19 18)" />
        <ellipse cx="19" cy="18" rx="13" ry="16" transform="rotate(20 19 18)" />
      </g>
      <path d="M-9 3Q-17-4-14-16M9 3Q17-4 14-16" class="tusks" />
      <path
        d="M-14 17Q-14 5-6-2L-4-30Q0-35 4-30L6-2Q14 5 14 17Q14 31 0 31Q-14 31-14 17"
        fill="#fff"
      />
      <path d="M-7 11h0M7 11h0" class="eyes" />
    </>
  );
}

function Rhino(): VNode {
  return (
    <>
      <path d={TOKEN} fill="#b5501f" stroke="#6d2c0c" stroke-width="2.5" />
      <path d="M-14 19Q-28 22-27 35Q-13 36-8 26M14 19Q28 22 27 35Q13 36 8 26" fill="#f5cfb8" />
      <path d="M-13-6Q-13-15 0-15T13-6L18 17Q19 32 0 32T-18 17Z" fill="#fff" />
      <path d="M0-37Q3-20 8-6Q0 1-8-6Q-3-20 0-37M0 1L4.5 11Q0 14-4.5 11Z" class="horns" />
      <path d="M-11 15h0M11 15h0" class="eyes" />
    </>
  );
}

function Rock(): VNode {
  return (
    <g stroke-linejoin="round">
      <path d="M-38 14L-27-21L-2-37L27-26L39 6L27 33L-19 36Z" fill="#7d8487" />
      <path d="M-38 14L-27-21L-2-37L27-26L12-3L-14 6Z" fill="#a9b0b2" />
      <path d="M12-3L39 6L27 33L-19 36L4 20Z" fill="#656c70" />
      <path
        d="M-38 14L-27-21L-2-37L27-26L39 6L27 33L-19 36Z"
        fill="none"
        stroke="#454b4e"
        stroke-width="2.5"
      />
    </g>
  );
}

const SHAPES = { elephant: Elephant, rhino: Rhino, rock: Rock };

export function PieceShape({ kind, facing }: Piece): VNode {
  const Shape = SHAPES[kind];
  return (
    <g class="piece" transform={`rotate(${90 * FACINGS.indexOf(facing ?? 'N')})`}>
      <Shape />
    </g>
  );
}

export function PieceIcon(piece: Piece): VNode {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <PieceShape {...piece} />
    </svg>
  );
}
