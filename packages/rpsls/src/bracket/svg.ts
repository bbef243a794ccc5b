import { joinLines } from '../join-lines.ts';
import { countRows, type Label, labelsOf, rowOf } from './labels.ts';
import type { Bracket } from './types.ts';
import { widthOf } from './width.ts';

// In pixels. A letter of a 13-pixel fixed-width font is a little under 8 wide.
const LETTER = 8;
const ROW = 14;
const MARGIN = 8;
const PADDING = 6;
const TEXT_HEIGHT = 18;

const LOOKS: Readonly<Record<Label['role'], string>> = {
  won: ' font-weight="bold"',
  player: '',
  bye: ' font-style="italic"',
  unknown: '',
};

function escapeXml(text: string): string {
  return text.replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function widthOfColumn(labels: readonly Label[]): number {
  const letters = labels.reduce(
    (most, { name, detail }) => Math.max(most, widthOf(name) + (detail ? widthOf(detail) + 2 : 0)),
    5,
  );
  return letters * LETTER + 2 * PADDING;
}

function heightOf(round: number, slot: number): number {
  return MARGIN + TEXT_HEIGHT + ROW * rowOf(round, slot);
}

function* drawColumn(
  labels: readonly Label[],
  round: number,
  left: number,
  right: number,
): Generator<string> {
  for (const [slot, { name, detail, role }] of labels.entries()) {
    const y = heightOf(round, slot);
    // The upper side of a match draws the lines of both.
    const lower = slot + 1 < labels.length ? `V${heightOf(round, slot + 1)}H${left}` : '';
    if (slot % 2 === 0) {
      yield `<path d="M${left} ${y}H${right}${lower}" fill="none" stroke="currentColor" opacity=".5"/>`;
    }
    const rest = `y="${y - 5}" class="${role}"${LOOKS[role]}`;
    yield `<text x="${left + PADDING}" ${rest}>${escapeXml(name)}</text>`;
    if (detail) {
      yield `<text x="${right - PADDING}" ${rest} text-anchor="end">${escapeXml(detail)}</text>`;
    }
  }
}

/**
 * Draws a bracket as an SVG image, to save or to put into a page. Names are escaped. It is drawn in
 * the page's text colour, and each text has the class `won`, `player`, `bye` or `unknown`.
 *
 * @example
 * ```ts
 * import { createBracket, drawBracketSvg } from '@games/rpsls';
 *
 * const svg = drawBracketSvg(createBracket({ pairs: [['<Ada>', 'Ben']] }));
 * svg.includes('&#60;Ada&#62;'); // => true
 * ```
 */
export function drawBracketSvg(bracket: Bracket<string>): string {
  const { columns: rounds, winner } = labelsOf(bracket);
  const last: Label = { name: winner ?? '?', detail: '', role: winner ? 'won' : 'unknown' };
  const columns = [...rounds, [last]];
  const edges = [MARGIN];
  for (const labels of columns) edges.push(edges[edges.length - 1] + widthOfColumn(labels));
  const width = edges[columns.length] + MARGIN;
  const height = 2 * MARGIN + TEXT_HEIGHT + ROW * (countRows(rounds) - 1);
  const title = `Tournament bracket${winner ? `, won by ${escapeXml(winner)}` : ''}`;
  function* lines(): Generator<string> {
    yield `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="monospace" font-size="13" fill="currentColor">`;
    yield `<title>${title}</title>`;
    for (const [round, labels] of columns.entries()) {
      yield* drawColumn(labels, round, edges[round], edges[round + 1]);
    }
    yield '</svg>';
  }
  return joinLines(lines(), '\n');
}
