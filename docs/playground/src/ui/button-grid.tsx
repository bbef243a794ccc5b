// biome-ignore-all lint/a11y/useSemanticElements: a board is laid out by CSS, and its cells are buttons
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not the rows
// biome-ignore-all lint/a11y/noInteractiveElementToNoninteractiveRole: a gridcell is interactive
import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export interface GridButton {
  readonly label: string;
  readonly class?: string;
  readonly selected?: boolean;
  readonly content?: ComponentChildren;
  onPress?(): void;
  onFocus?(): void;
}

interface ButtonGridProps {
  readonly label: string;
  readonly class: string;
  readonly style?: CSSProperties;
  /** Rows may differ in length, but none is empty. */
  readonly rows: readonly (readonly GridButton[])[];
  /** Gets the keys that do not move the focus. */
  onKey?(event: KeyboardEvent): void;
}

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** A board of buttons that is one stop for Tab. The arrows, Home and End move within it. */
export function ButtonGrid({ label, rows, onKey, ...look }: ButtonGridProps): VNode {
  const grid = useRef<HTMLDivElement>(null);
  const [last, setLast] = useState([0, 0]);

  // A press may remove its own button, and the keyboard must not lose its place.
  const hadFocus = grid.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  });

  function nearest(row: number, column: number): [number, number] {
    const within = Math.max(0, Math.min(row, rows.length - 1));
    return [within, Math.max(0, Math.min(column, rows[within].length - 1))];
  }

  function onKeyDown(event: KeyboardEvent, row: number, column: number): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (!step) {
      onKey?.(event);
      return;
    }
    event.preventDefault();
    const [toRow, toColumn] = nearest(row + step[0], column + step[1]);
    (grid.current?.children[toRow].children[toColumn] as HTMLElement | undefined)?.focus();
  }

  const [stopRow, stopColumn] = nearest(last[0], last[1]);
  return (
    <div
      ref={grid}
      role="grid"
      aria-label={label}
      class={`button-grid ${look.class}`}
      style={look.style}
    >
      {rows.map((buttons, row) => (
        <div key={row} role="row">
          {buttons.map((button, column) => (
            <button
              key={column}
              type="button"
              role="gridcell"
              class={button.class}
              aria-label={button.label}
              aria-selected={button.selected}
              tabIndex={row === stopRow && column === stopColumn ? 0 : -1}
              onKeyDown={(event) => onKeyDown(event, row, column)}
              onFocus={() => {
                setLast([row, column]);
                button.onFocus?.();
              }}
              onClick={(event) => {
                // Safari does not focus a button that is clicked.
                event.currentTarget.focus();
                button.onPress?.();
              }}
            >
              {button.content}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

/** Cuts a list into rows of `length`. */
export function inRows<T>(items: readonly T[], length: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, row) =>
    items.slice(row * length, (row + 1) * length),
  );
}
