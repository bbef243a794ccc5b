import { type Move, type Save, type State, siam, startPosition } from '@games/siam';
import type { Terminal } from '../terminal.ts';
import { openFile, type SiamRecord } from './open.ts';

/** The game in hand, which `play` and `script` change one command at a time. */
export class Session implements Save<State, Move> {
  readonly version = 1;
  readonly game = siam.name;
  start: State;
  state: State;
  moves: Move[];

  constructor({ start, state, moves }: SiamRecord) {
    this.start = start;
    this.state = state;
    this.moves = [...moves];
  }

  replace(record: SiamRecord): void {
    Object.assign(this, new Session(record));
  }

  play(move: Move): void {
    this.state = siam.play(this.state, move);
    this.moves.push(move);
  }

  restart(): void {
    this.start = this.state = startPosition(this.start.rules);
    this.moves = [];
  }

  async load(terminal: Terminal, file: string): Promise<void> {
    // Standard input is busy with the commands.
    this.replace(await openFile(terminal, file === '-' ? './-' : file, this.start.rules));
  }
}
