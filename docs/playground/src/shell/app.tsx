import type { VNode } from 'preact';
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import icon from '../../../images/icon.svg';
import { readAddress } from './address.ts';
import { GAMES } from './games.ts';
import { Home } from './home.tsx';
import { ThemeButton } from './theme-button.tsx';

export function App(): VNode {
  // Counted, so that following a link to the same game opens it afresh.
  const [visit, setVisit] = useState({ count: 0, page: readAddress(location.hash).page });
  // Where each game was left, so that the menu leads back to it.
  const [addresses, setAddresses] = useState<Record<string, string>>({});
  const main = useRef<HTMLElement>(null);
  const game = GAMES.find(({ page }) => page === visit.page);

  useLayoutEffect(() => {
    const follow = (): void =>
      setVisit(({ count }) => ({ count: count + 1, page: readAddress(location.hash).page }));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    document.title = game ? `${game.title} · @games playground` : '@games playground';
  }, [game]);

  useLayoutEffect(() => {
    if (visit.count === 0) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [visit]);

  const remember = useCallback(
    (address: string) => setAddresses((all) => ({ ...all, [readAddress(address).page]: address })),
    [],
  );
  const addressOf = (page: string): string => addresses[page] ?? `#/${page}`;

  return (
    <>
      <header class="top">
        <a class="brand" href="#/">
          <img src={icon} alt="" width="26" height="26" />
          <span>
            @games <span class="muted">playground</span>
          </span>
        </a>
        <nav aria-label="Games">
          {GAMES.map(({ page, title }) => (
            <a key={page} href={addressOf(page)} aria-current={page === visit.page && 'page'}>
              {title}
            </a>
          ))}
        </nav>
        <a class="manual" href="../index.html">
          Manual
        </a>
        <ThemeButton />
      </header>
      <main ref={main} tabIndex={-1}>
        {game ? (
          <game.Page key={visit.count} onAddress={remember} />
        ) : (
          <Home unknown={visit.page} addressOf={addressOf} />
        )}
      </main>
    </>
  );
}
