import type { Command } from 'commander';
import type { Terminal } from '../terminal.ts';

export function register(_game: Command, _terminal: Terminal): void {}
