/** The answer for a game that has a closed form. */
export interface Solution<Move> {
  /** Whether the player to move can force a win. */
  readonly winning: boolean;
  /** The moves that leave the opponent lost. */
  readonly moves: Move[];
}
