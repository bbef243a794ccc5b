import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface CardProps {
  readonly title: string;
  /** Keeps the title for screen readers only, where the content speaks for itself. */
  readonly untitled?: boolean;
  readonly children: ComponentChildren;
}

export function Card({ title, untitled, children }: CardProps): VNode {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <h2 id={id} class={untitled ? 'unseen' : undefined}>
        {title}
      </h2>
      {children}
    </section>
  );
}

/** A row of labelled numbers. */
export function Figures({ values }: { values: Readonly<Record<string, string | number>> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(values).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Scroll(props: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can only scroll what has focus
    <section class="scroll" aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}

/** The names whose condition holds, as a `class`. */
export function classes(conditions: Readonly<Record<string, unknown>>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(' ');
}
