import type { ComponentType, VNode } from 'preact';
import { useCallback, useLayoutEffect, useState } from 'preact/hooks';
import { Notice, sentence } from '../ui/notice.tsx';
import { readAddress, writeAddress } from './address.ts';
import { attempt, type Link } from './link.ts';
import { ShareButton } from './share-button.tsx';

/** What a game's view is given: the state that its link holds, and the way to change it. */
export interface ViewProps<State> {
  readonly state: State;
  update(change: Partial<State>): void;
}

export interface GameInfo {
  /** Its name in the address. */
  readonly page: string;
  readonly title: string;
  /** Its package, without the scope. */
  readonly library: string;
  readonly summary: string;
  readonly Picture: ComponentType;
}

export interface GamePage extends GameInfo {
  readonly Page: ComponentType<{ onAddress(address: string): void }>;
}

/** Joins a view to the address: it opens from the link, and every change is written back. */
export function gamePage<State>(
  info: GameInfo,
  link: Link<State>,
  View: ComponentType<ViewProps<State>>,
): GamePage {
  function Page({ onAddress }: { onAddress(address: string): void }): VNode {
    const [opened] = useState(() => attempt(() => link.read(readAddress(location.hash).fields)));
    const [first] = useState(() => (opened.ok ? opened.value : link.read(new URLSearchParams())));
    const [state, setState] = useState(first);
    const update = useCallback(
      (change: Partial<State>) => setState((last) => ({ ...last, ...change })),
      [],
    );
    const address = writeAddress(info.page, link.write(state));
    // A damaged link stays in the address bar until the first change, so that it can be mended.
    const damaged = !opened.ok && state === first;

    useLayoutEffect(() => {
      if (damaged || readAddress(location.hash).page !== info.page) return;
      onAddress(address);
      // Safari throws when the address changes too often. The next change catches up.
      attempt(() => history.replaceState(null, '', address));
    }, [address, damaged, onAddress]);

    return (
      <>
        <div class="page-head">
          <h1>{info.title}</h1>
          <ShareButton address={address} />
          <p class="muted">
            {info.summary} Built on{' '}
            <a href={`../modules/_games_${info.library}.html`}>@games/{info.library}</a>.
          </p>
        </div>
        {damaged && (
          <Notice tone="bad">
            <strong>This link is damaged.</strong> {sentence(opened.problem.message)} Here is a new
            game instead.
          </Notice>
        )}
        <View state={state} update={update} />
      </>
    );
  }
  return { ...info, Page };
}
