import { useState } from 'preact/hooks';
import { attempt } from '../shell/link.ts';

/** What is being typed into a field. It starts again from `value` whenever that changes. */
export function useDraft(value: string): [string, (text: string) => void] {
  const [draft, setDraft] = useState({ of: value, text: value });
  if (draft.of !== value) setDraft({ of: value, text: value });
  return [draft.of === value ? draft.text : value, (text) => setDraft({ of: value, text })];
}

/** Runs a form's action, and keeps the message of what it throws until the `inputs` change. */
export function useSubmit(
  action: () => void,
  inputs: readonly string[],
): [fault: string | undefined, submit: () => void] {
  const [last, setLast] = useState<{ inputs: readonly string[]; message: string }>();
  const current = last?.inputs.every((text, at) => text === inputs[at]);

  function submit(): void {
    const done = attempt(action);
    setLast(done.ok ? undefined : { inputs, message: done.problem.message });
  }

  return [current ? last?.message : undefined, submit];
}
