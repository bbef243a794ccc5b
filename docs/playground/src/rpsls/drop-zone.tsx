import type { TournamentCsv } from '@games/rpsls';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { quote } from '../shell/link.ts';
import { FileButton } from '../ui/files.tsx';
import { classes } from '../ui/layout.tsx';
import { Fault } from '../ui/notice.tsx';

export type Held = Partial<TournamentCsv<File>>;

const ROLES = [
  { role: 'pairs', name: 'round_0.csv', pattern: /round|pair/i, header: 'Player 1,Player 2' },
  { role: 'signs', name: 'players_infos.csv', pattern: /info|sign/i, header: 'Name,Round,Sign' },
] as const;
const MAX_MEGABYTES = 100;

export function DropZone({ held, onHeld }: { held: Held; onHeld(held: Held): void }): VNode {
  const [over, setOver] = useState(false);
  const [fault, setFault] = useState<string>();

  function take(more: Held): void {
    const large = Object.values(more).find(({ size }) => size > MAX_MEGABYTES * 1e6);
    const limit = `is larger than the ${MAX_MEGABYTES} MB that the playground reads`;
    setFault(large && `${quote(large.name)} ${limit}`);
    if (!large) onHeld({ ...held, ...more });
  }

  function sort(files: readonly File[]): void {
    const known = ROLES.flatMap(({ role, name, pattern }) => {
      const file =
        files.find((one) => one.name === name) ?? files.find((one) => pattern.test(one.name));
      return file ? [[role, file] as const] : [];
    });
    if (known.length > 0) take(Object.fromEntries(known));
    else setFault(`${quote(files[0].name)} is named as neither file, so choose it with a button`);
  }

  // On the whole window: a file that just missed the zone would otherwise replace the page.
  useLayoutEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      const files = [...event.dataTransfer.files];
      if (event.type === 'drop' && files.length > 0) sort(files);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  });

  return (
    <>
      <div class={classes({ 'drop-zone': true, over })}>
        <strong>Drop the two CSV files here</strong>
        {ROLES.map(({ role, name, header }) => (
          <div key={role}>
            <FileButton
              label={`Choose ${name}`}
              accept=".csv,.tsv,.txt"
              onFiles={([file]) => take({ [role]: file })}
            />
            <span class="muted small" role="status">
              {held[role] ? `Got ${quote(held[role].name)}` : <code>{header}</code>}
            </span>
          </div>
        ))}
      </div>
      <Fault message={fault} />
    </>
  );
}
