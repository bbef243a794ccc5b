import { countdownPage } from '../countdown/index.tsx';
import { nimPage } from '../nim/index.tsx';
import { rpslsPage } from '../rpsls/index.tsx';
import { siamPage } from '../siam/index.tsx';
import { sudokuPage } from '../sudoku/index.tsx';
import type { GamePage } from './game-page.tsx';

export const GAMES: readonly GamePage[] = [sudokuPage, countdownPage, siamPage, nimPage, rpslsPage];
