import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createTypeChecker, examplesOf, findExamples, withAssertions } from './support/examples.ts';
import { tempFolder } from './support/folders.ts';

const blocks = findExamples();
const examples = blocks.filter(({ language }) => language === 'ts');
const root = process.cwd();
let modules: string;
let typeErrors: (index: number) => string[];

beforeAll(() => {
  // Inside the repository, where `@games/*` resolves.
  mkdirSync('.cache', { recursive: true });
  modules = resolve(mkdtempSync('.cache/examples-'));
  typeErrors = createTypeChecker([...examples.map(({ code }) => code), 'const n: number = "1";']);
});
afterAll(() => rmSync(modules, { recursive: true }));

async function run(name: string, example: string) {
  const { code, assertions } = withAssertions(example);
  const file = join(modules, `${name}.ts`);
  writeFileSync(file, `${code}\nexport {};`);
  const shown = vi.fn((actual, expected) => expect(actual).toEqual(expected));
  vi.stubGlobal('__shown', shown);
  vi.spyOn(console, 'log').mockImplementation(() => {});
  process.chdir(tempFolder());
  onTestFinished(() => process.chdir(root));
  await import(file);
  expect(shown.mock.calls.length).toBeGreaterThanOrEqual(assertions);
}

for (const [index, { file, line, code }] of examples.entries()) {
  test(`${file}:${line}`, async () => {
    expect(typeErrors(index)).toEqual([]);
    await run(String(index), code);
  });
}

test('no code escapes these checks under another language', () => {
  const unchecked = blocks.filter(({ language }) => /^(|jsx?|tsx|.*script)$/.test(language));
  expect(unchecked.map(({ file, line }) => `${file}:${line}`)).toEqual([]);
});

describe('the checks themselves', () => {
  test('find blocks in doc comments', () => {
    expect(examplesOf('a.ts', '/**\n * ```ts\n * one;\n *\n * two;\n * ```\n */')).toEqual([
      { file: 'a.ts', line: 2, language: 'ts', code: 'one;\n\ntwo;\n' },
    ]);
  });

  test('notice a type error', () => {
    expect(typeErrors(examples.length)).toHaveLength(1);
  });

  test.for([
    ['wrong', '1 + 1; // => 3'],
    ['wrong-below', '[1, 2];\n// => [\n//   1, 3,\n// ]'],
    ['unreached', 'if (false) {\n  1; // => 1\n}'],
    ['misplaced', 'const one = 1; // => 1'],
  ])('notice a result that is %s', async ([name, code]) => {
    await expect(run(name, code)).rejects.toThrow(/expected|must follow/);
  });
});
