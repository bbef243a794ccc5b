import type { Figure } from './harness.ts';

export interface Row extends Figure {
  readonly benchmark: string;
  /** `null` where there is no target to meet. */
  readonly met: boolean | null;
}

export function verdict({ value, atLeast, atMost }: Figure): boolean | null {
  if (atLeast === undefined && atMost === undefined) return null;
  return (
    typeof value === 'number' && value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity)
  );
}

function formatNumber(value: number): string {
  const digits =
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return new Intl.NumberFormat('en', digits).format(value);
}

function formatTarget({ atLeast, atMost, met }: Row): string {
  const bounds = [
    ...(atLeast === undefined ? [] : [`≥ ${formatNumber(atLeast)}`]),
    ...(atMost === undefined ? [] : [`≤ ${formatNumber(atMost)}`]),
  ];
  return bounds.join(', ') + (met === null ? '' : met ? ' met' : ' MISSED');
}

/** A Markdown table that is aligned for a terminal too. */
export function formatTable(rows: readonly Row[]): string {
  const header = ['Benchmark', 'Figure', 'Result', 'Target', 'Detail'];
  const body = rows.map((row) => [
    row.benchmark,
    row.name,
    `${formatNumber(row.value)} ${row.unit}`,
    formatTarget(row),
    row.detail ?? '',
  ]);
  const widths = header.map((title, at) =>
    at === header.length - 1
      ? title.length
      : Math.max(title.length, ...body.map((row) => row[at].length)),
  );
  return [header, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n');
}
