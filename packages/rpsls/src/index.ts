export type { Checked, GameError, Place, Problem } from '@games/core';
export { isGameError } from '@games/core';
