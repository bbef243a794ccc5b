import { dsvFormat } from 'd3-dsv';

/** The rows of a text, up to the first whose quotes are wrong. */
export interface Split {
  readonly rows: string[][];
  /** In the next row, a quote is still open at the end of the text, or text follows its closing. */
  readonly fault: 'open' | 'stray' | null;
}

/** Splits text whose lines all end in LF into cells. */
export function splitCells(text: string, separator: string): Split {
  // d3-dsv allows no spaces around a quoted cell, and reads wrong quotes without a word.
  const space = `[^\\S\\n${separator}]*`;
  const quoted = new RegExp(`(?<![^\\n${separator}])${space}("[^"]*(?:""[^"]*)*)("?)${space}`, 'g');
  let fault: Split['fault'] = null;
  let tight = '';
  let from = 0;
  for (let cell = text.includes('"') && quoted.exec(text); cell; cell = quoted.exec(text)) {
    tight += text.slice(from, cell.index);
    from = quoted.lastIndex;
    if (text[from] !== separator && text[from] !== '\n') {
      fault = cell[2] === '' ? 'open' : 'stray';
      break;
    }
    tight += cell[1] + cell[2];
  }
  // With a last row that is dropped, the text ends alike whether or not it was cut short.
  const rows = dsvFormat(separator).parseRows(`${tight}${fault ? '' : text.slice(from)}.`);
  rows.pop();
  return { rows, fault };
}
