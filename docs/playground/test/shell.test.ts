import { expect } from 'vitest';
import { seriousFindings } from './support/axe.ts';
import { PHONE, test, WIDE } from './support/browser.ts';
import { address, button, card, cell, isDark, MARKUP, overflow, shows } from './support/page.ts';

// Each with as much on it as it can show, and some text that says it has all arrived.
const PAGES = [
  ['', 'Five games'],
  ['sudoku?puzzle=1.....2..3.....4&grid=12.1..2..3.....4', 'Conflict'],
  ['countdown?tiles=5,9,7,4,1,6&target=945&answer=9x7&solutions=1', /12 solutions.*These tiles/],
  ['siam?goal=all&level=expert&moves=@a3E,@e1N', 'Your turn'],
  ['nim?heaps=31,2,7&moves=0:3,2:1', 'Proven'],
  ['rpsls?throws=rpslv&players=13', '12 matches'],
] as const;

test.for(PAGES)('/%s fits a phone and a desk, light and dark', async ([path, ready], { visit }) => {
  for (const screen of [PHONE, WIDE]) {
    // Axe also runs when the test ends, which is in the other scheme.
    const page = await visit(`playground/#/${path}`, { ...screen, colorScheme: 'dark' });
    await shows(page.getByRole('main'), ready);
    expect(await overflow(page)).toEqual([]);
    expect(await isDark(page)).toBe(true);
    expect(await seriousFindings(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: 'light' });
    expect(await isDark(page)).toBe(false);
  }
});

test('a damaged link gets a message, and a game that works', async ({ visit }) => {
  const page = await visit('playground/');
  const markup = encodeURIComponent(MARKUP);
  for (const [link, cause] of [
    ['chess', 'no game called “chess”'],
    ['sudoku?puzzle=1.....2..3', '10 cells'],
    ['sudoku?puzzle=1.....2..3.....4&grid=2.....2..3.....4', 'does not keep the givens'],
    [`sudoku?method=${markup}`, MARKUP],
    ['countdown?tiles=5,9,7&targ', 'target'],
    ['countdown?tiles=1,2,3,4,5,6,7,8,9&target=100', 'at most 8 tiles'],
    ['siam?moves=@a3E,@c3N', 'Move 2'],
    ['siam?moves=@a3E,@e', 'not a move'],
    ['siam?start=%7B%E0%A4%A', 'JSON'],
    ['nim?heaps=3,-1', '-1'],
    ['nim?heaps=3&moves=0:4', 'Move 1'],
    ['nim?rule=0.78', '0.78'],
    ['rpsls?throws=rpx', 'Throw 3'],
    ['rpsls?pairs=Player+1,Player+2', 'half of the tournament'],
    ['rpsls?pairs=Player+1,Player+2%0AA,B&signs=Name,Round,Sign%0AA,0,RO', 'line 2'],
  ]) {
    await page.goto(`playground/#/${link}`);
    const alert = page.getByRole('alert').filter({ hasText: cause });
    await shows(alert, 'This link is damaged');
  }

  await page.goto('playground/#/siam?level=god');
  await shows(page.getByRole('alert'), '“god”');
  await cell(page, 'a3').click();
  await button(page, 'Face east').click();
  await shows(card(page, 'Game'), 'The rhino');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('the menu, Back and a reload keep each game where it was left', async ({ visit }) => {
  const page = await visit('playground/');
  await page.getByRole('main').getByRole('link', { name: 'RPSLS' }).press('Enter');
  await button(page, 'Rock').click();
  await shows(page.getByRole('main'), 'Throw 1');
  const menu = page.getByRole('navigation', { name: 'Games' });
  for (const comeBack of [
    () => menu.getByRole('link', { name: 'RPSLS' }).click(),
    () => page.goBack(),
  ]) {
    await menu.getByRole('link', { name: 'Nim' }).click();
    await expect.poll(() => page.title()).toBe('Nim · @games playground');
    await comeBack();
    await shows(page.getByRole('main'), 'Throw 1');
  }
  await page.reload();
  await shows(page.getByRole('main'), 'Throw 1');
});

test('Copy link copies the address', async ({ visit }) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await visit('playground/#/nim?heaps=2,9', { permissions });
  await button(page, 'Copy link').click();
  await shows(page.getByRole('main'), 'Link copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await address(page));
});

test('the chosen theme holds in the manual too', async ({ visit }) => {
  const page = await visit('playground/', { colorScheme: 'light' });
  await button(page, 'Switch between light and dark').click();
  await expect.poll(() => isDark(page)).toBe(true);
  await page.getByRole('link', { name: 'Manual' }).click();
  await page.waitForURL(({ pathname }) => !pathname.includes('playground'));
  await expect.poll(() => isDark(page)).toBe(true);
});
