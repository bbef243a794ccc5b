import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { attempt } from './link.ts';

// The manual keeps its theme under this key, so one choice holds for the whole site.
const KEY = 'tsd-theme';

export function ThemeButton(): VNode {
  const [theme, setTheme] = useState(() => {
    // Storage throws where the visitor has blocked it.
    const stored = attempt(() => localStorage.getItem(KEY));
    return (stored.ok && stored.value) || 'os';
  });

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  function toggle(): void {
    const dark =
      theme === 'os' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
    const next = dark ? 'light' : 'dark';
    setTheme(next);
    attempt(() => localStorage.setItem(KEY, next));
  }

  return (
    <button type="button" class="theme" aria-label="Switch between light and dark" onClick={toggle}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="1.8" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  );
}
