import { checkAnswer } from '@games/countdown';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ViewProps } from '../shell/game-page.tsx';
import { Button, Form, TextField } from '../ui/controls.tsx';
import { Card } from '../ui/layout.tsx';
import { Notice, numeral, sentence } from '../ui/notice.tsx';
import type { CountdownState } from './link.ts';

const KEYS = {
  '+': 'plus',
  '−': 'minus',
  '×': 'times',
  '÷': 'divided by',
  '(': 'open bracket',
  ')': 'close bracket',
};

function Verdict({ tiles, target, answer }: CountdownState): VNode {
  const checked = checkAnswer(tiles, target, answer);
  if (!checked.ok) {
    return (
      <Notice tone="bad">
        <strong>Not allowed.</strong> {sentence(checked.problem.message)}
      </Notice>
    );
  }
  const { value, distance, points } = checked.value;
  return (
    <Notice tone={distance === 0 ? 'good' : 'warm'}>
      <strong>{points} points.</strong> That makes {numeral(value)}
      {distance === 0 ? ' exactly.' : `, which is ${numeral(distance)} away.`}
    </Notice>
  );
}

export function AnswerCard({ state, update }: ViewProps<CountdownState>): VNode {
  const [draft, setDraft] = useState(state.answer);
  const append = (word: string | number): void =>
    setDraft((text) => `${text.trimEnd()} ${word}`.replace(/\( /, '(').replace(/ \)/, ')').trim());

  return (
    <Card title="Puzzle" untitled>
      <p class="target">
        <span>Target</span> <strong>{state.target}</strong>
      </p>
      <fieldset class="tiles">
        <legend class="unseen">Tiles</legend>
        {state.tiles.map((tile, at) => (
          <button key={at} type="button" onClick={() => append(tile)}>
            {tile}
          </button>
        ))}
      </fieldset>
      <div class="operators">
        {Object.entries(KEYS).map(([key, name]) => (
          <Button key={key} label={name} onClick={() => append(key)}>
            {key}
          </Button>
        ))}
        <Button onClick={() => setDraft('')}>Clear</Button>
      </div>
      <Form onSubmit={() => update({ answer: draft.trim() })}>
        <TextField
          wide
          label="Your answer"
          placeholder="Type it, or press the tiles"
          value={draft}
          onChange={setDraft}
        />
        <Button primary>Check answer</Button>
      </Form>
      {state.answer !== '' && state.answer === draft.trim() ? (
        <Verdict {...state} />
      ) : (
        <Notice>Use each tile at most once. Every step must give a whole number above 0.</Notice>
      )}
    </Card>
  );
}
