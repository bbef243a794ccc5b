import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { seriousFindings } from './support/axe.ts';
import { PHONE, test, WIDE } from './support/browser.ts';
import { SITE } from './support/folder.ts';
import { button, overflow, shows } from './support/page.ts';

const PAGES = readdirSync(SITE, { recursive: true, encoding: 'utf8' }).filter((path) =>
  path.endsWith('.html'),
);

// Every guide, and one page of each kind in the reference.
const VISITED = [
  'index.html',
  ...PAGES.filter((path) => path.startsWith('documents')),
  'modules.html',
  'modules/_games_siam.html',
  'functions/_games_countdown.solve.html',
  'interfaces/_games_sudoku-ga.EvolveOptions.html',
  'types/_games_nim.HeapRule.html',
  'variables/_games_rpsls.SIGNS.html',
];

test.for(VISITED)(
  '%s fits a phone in the dark, and a desk in the light',
  async (path, { visit }) => {
    for (const screen of [{ ...PHONE, colorScheme: 'dark' } as const, WIDE]) {
      const page = await visit(path, screen);
      await page.getByRole('heading', { level: 1 }).first().waitFor();
      await shows(page.locator('.site-menu'), 'sudoku-ga');
      expect(await overflow(page)).toEqual([]);
    }
  },
);

test('every link and file of every page is within the site', () => {
  const broken = PAGES.flatMap((path) => {
    const html = readFileSync(join(SITE, path), 'utf8');
    return [...html.matchAll(/<(\w+) [^<>]*?\b(?:href|src)="([^"#]+)/g)]
      .filter(([, tag, target]) => {
        if (tag === 'use') return false; // The icons are put into the page by a script.
        if (/^https?:/.test(target)) return tag !== 'a';
        return target.startsWith('/') || !existsSync(join(SITE, dirname(path), decodeURI(target)));
      })
      .map(([, , target]) => `${path}: ${target}`);
  });
  expect(PAGES.length).toBeGreaterThan(VISITED.length);
  expect(broken).toEqual([]);
});

test('the front page leads to a guide, the playground and the reference', async ({ visit }) => {
  const page = await visit('');
  await page.locator('.col-content').getByRole('link', { name: 'Countdown' }).first().click();
  await shows(page.locator('.col-content pre'), "from '@games/countdown'");
  await page.getByRole('link', { name: 'Playground', exact: true }).first().click();
  await shows(page.getByRole('heading', { level: 1 }), 'Five games');

  await page.goto('index.html');
  await page.locator('.col-content').getByRole('link', { name: 'playground' }).click();
  for (const title of ['Sudoku', 'Countdown', 'Siam', 'Nim', 'RPSLS']) {
    await page.getByRole('navigation', { name: 'Games' }).getByText(title).click();
    await shows(page.getByRole('heading', { level: 1 }), title);
    await page.getByRole('main').getByRole('link', { name: '@games/' }).click();
    await shows(page.getByRole('heading', { level: 1 }), `Module @games/${title.toLowerCase()}`);
    await page.goBack();
  }
});

test('search finds an export', async ({ visit }) => {
  const page = await visit('modules/_games_siam.html');
  await button(page, 'Search').click();
  await page.locator('#tsd-search-status', { hasText: 'Preparing' }).waitFor({ state: 'detached' });
  await page.getByPlaceholder('Search the docs').fill('findPeriod');
  const result = page.getByRole('option').filter({ hasText: /nim\.findPeriod\s*$/ });
  await result.waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await result.click();
  await shows(page.locator('.col-content'), /Function findPeriod.*Example/s);
});

test('the menu unfolds a package, and leads to its exports', async ({ visit }) => {
  const page = await visit('modules/_games_siam.html');
  const menu = page.locator('.site-menu');
  await menu.getByLabel(/^Contents of (@games\/)?nim$/).click();
  await menu.getByRole('link', { name: /nim ?Sum$/ }).click();
  await shows(page.getByRole('heading', { level: 1 }), 'Function nimSum');
});
