// The other tests lean on these guards, so each is shown to catch what it is there for.
import { expect } from 'vitest';
import { seriousFindings } from './support/axe.ts';
import { test, watchedContext } from './support/browser.ts';

test('console errors, exceptions and bad requests are noticed', async ({ browser }) => {
  const problems: string[] = [];
  const page = await (await watchedContext(browser, problems)).newPage();
  await page.goto('playground/');
  await page.evaluate(async () => {
    console.error('logged');
    setTimeout(() => {
      throw new Error('thrown');
    });
    await Promise.allSettled([fetch('missing.js'), fetch('/outside-the-site.js')]);
  });
  await expect
    .poll(() => problems)
    .toEqual(
      expect.arrayContaining([
        'console error: logged',
        'uncaught: thrown',
        expect.stringMatching(/^status 404: .*missing/),
        expect.stringMatching(/^foreign request: .*outside/),
        expect.stringMatching(/^failed request: .*outside/),
      ]),
    );
});

test('axe notices a button without a name', async ({ browser }) => {
  const page = await (await watchedContext(browser, [])).newPage();
  await page.goto('playground/');
  await page.evaluate(() => document.body.append(document.createElement('button')));
  expect(await seriousFindings(page)).toEqual([expect.stringMatching(/^axe button-name/)]);
});
