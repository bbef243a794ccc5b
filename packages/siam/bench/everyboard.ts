// Plays and counts with EveryBoard's Siam. The peer is one ES module that exports its SiamMinimax,
// SiamMoveGenerator, SiamNode, SiamPiece, SiamRules and SiamState.
import { pathToFileURL } from 'node:url';
import { FACINGS, type Move, SQUARES, type State, siam } from '../dist/index.js';

interface Optional<T> {
  isPresent(): boolean;
  get(): T;
}
interface Vector {
  readonly x: number;
  readonly y: number;
}
interface TheirMove extends Vector {
  readonly direction: Optional<Vector>;
  readonly landingOrientation: Vector;
}
interface Node {
  readonly gameState: unknown;
}
interface MoveGenerator {
  getListMoves(node: Node, config: unknown): TheirMove[];
}
interface Module {
  SiamMinimax: new () => {
    moveGenerator: MoveGenerator;
    chooseNextMove(node: Node, options: { maxDepth: number }, config: unknown): TheirMove;
  };
  SiamMoveGenerator: new () => MoveGenerator;
  SiamNode: new (state: unknown) => Node;
  SiamPiece: { decode(value: number): unknown };
  SiamState: new (board: unknown[][], turn: number) => unknown;
  SiamRules: {
    get(): {
      getDefaultRulesConfig(): unknown;
      isLegal(move: TheirMove, state: unknown, config: unknown): Optional<unknown>;
      applyLegalMove(move: TheirMove, state: unknown, config: unknown, info: unknown): unknown;
    };
  };
}

export interface EveryBoard {
  chooseMove(state: State, maxDepth: number): Move;
  /** Its move lists differ from ours, so only the rate compares. No game may end on the way. */
  perft(state: State, depth: number): number;
}

/** Its pieces by number. */
const CELLS = '.neswNESWO';

function ourMove({ x, y, direction, landingOrientation: ends }: TheirMove): Move {
  const squareAt = (x: number, y: number): Move['from'] =>
    x >= 0 && x < 5 ? (SQUARES[5 * y + x] ?? null) : null;
  const step = direction.isPresent() ? direction.get() : { x: 0, y: 0 };
  const to = squareAt(x + step.x, y + step.y);
  const facing = FACINGS[ends.x === 0 ? 1 + ends.y : 2 - ends.x];
  return { from: squareAt(x, y), to, facing: to === null ? null : facing };
}

export async function loadEveryBoard(path: string): Promise<EveryBoard> {
  const peer: Module = await import(pathToFileURL(path).href);
  const rules = peer.SiamRules.get();
  const config = rules.getDefaultRulesConfig();
  const generator = new peer.SiamMoveGenerator();

  const nodeOf = ({ board, turn }: State): Node => {
    const cells = Array.from(board, (cell) => peer.SiamPiece.decode(CELLS.indexOf(cell)));
    const rows = [0, 5, 10, 15, 20].map((first) => cells.slice(first, first + 5));
    return new peer.SiamNode(new peer.SiamState(rows, turn));
  };
  const count = (node: Node, depth: number): number => {
    let leaves = 0;
    for (const move of generator.getListMoves(node, config)) {
      const legality = rules.isLegal(move, node.gameState, config).get();
      const after = rules.applyLegalMove(move, node.gameState, config, legality);
      leaves += depth === 1 ? 1 : count(new peer.SiamNode(after), depth - 1);
    }
    return leaves;
  };

  return {
    perft: (state, depth) => count(nodeOf(state), depth),
    chooseMove(state, maxDepth): Move {
      const root = nodeOf(state);
      const minimax = new peer.SiamMinimax();
      // It does not count the weight of a rock that falls off, so it lists a few illegal pushes.
      minimax.moveGenerator = {
        getListMoves: (node) =>
          generator
            .getListMoves(node, config)
            .filter((move) => node !== root || siam.checkMove(state, ourMove(move)).ok),
      };
      return ourMove(minimax.chooseNextMove(root, { maxDepth }, config));
    },
  };
}
