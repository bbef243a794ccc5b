import { findPeriodAsync, formatRule, type Progress, type TableOptions } from '@games/nim';
import type { Command } from 'commander';
import { addExamples, jsonOption } from '../options.ts';
import type { Terminal } from '../terminal.ts';
import { addTableBudget, RULE_HELP, watchedWithCount } from './arguments.ts';

function whyNone(rule: string, last: Progress | undefined): string {
  if (last === undefined)
    return `a period can be proven only for an octal or subtraction game, not for ${rule}`;
  const flag = last.done < last.total ? '--time-limit-ms' : '--max-heap';
  return `no period of ${rule} is proven by the heaps up to ${last.done - 1}: ${flag} allows more`;
}

async function period(
  terminal: Terminal,
  text: string,
  { json, ...budget }: TableOptions & { json?: boolean },
): Promise<void> {
  const rule = formatRule(text);
  let last: Progress | undefined;
  const found = await watchedWithCount(terminal, 'Computing', ({ signal, onProgress }) =>
    findPeriodAsync(rule, {
      ...budget,
      signal,
      onProgress(progress): void {
        last = progress;
        onProgress(progress);
      },
    }),
  );
  if (json) terminal.printJson({ rule, preperiod: null, period: null, ...found });
  else if (found)
    terminal.print(`${rule}: period ${found.period}, preperiod ${found.preperiod} (proven)`);
  if (found) return;
  terminal.warn(whyNone(rule, last));
  terminal.raiseStatus(1);
}

export function addPeriod(game: Command, terminal: Terminal): void {
  const command = game
    .command('period')
    .description('Prove the period of an octal or subtraction game')
    .argument('<rule>', RULE_HELP.replace('nim, ', '').replace(', grundy', ''));
  addTableBudget(command)
    .addOption(jsonOption())
    .action((rule: string, options: TableOptions) => period(terminal, rule, options));
  addExamples(command, 'games nim period 0.16', 'games nim period 0.376 --max-heap 5000000');
}
