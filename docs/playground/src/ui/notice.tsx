import type { ComponentChildren, VNode } from 'preact';
import { classes } from './layout.tsx';

export type Tone = 'plain' | 'good' | 'warm' | 'bad';

interface NoticeProps {
  readonly tone?: Tone;
  /** Keeps room for the longer messages, so that what lies below does not jump. */
  readonly steady?: boolean;
  readonly children: ComponentChildren;
}

/** A message that screen readers announce: at once if it is bad, otherwise when it changes. */
export function Notice({ tone = 'plain', steady, children }: NoticeProps): VNode {
  return (
    <div
      class={classes({ notice: true, [tone]: true, steady })}
      role={tone === 'bad' ? 'alert' : 'status'}
    >
      {children}
    </div>
  );
}

/** What is wrong with an input, if anything. */
export function Fault({ message }: { message: string | undefined }): VNode | null {
  return message === undefined ? null : <Notice tone="bad">{sentence(message)}</Notice>;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The packages' messages are clauses, made to follow a prefix. */
export function sentence(message: string): string {
  const whole = /[.!?]$/.test(message) ? message : `${message}.`;
  // A move or a file name at the start keeps its case.
  return /^[a-z]+([ :,]|$)/.test(message) ? capital(whole) : whole;
}

export function numeral(value: number): string {
  return value.toLocaleString('en');
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}
