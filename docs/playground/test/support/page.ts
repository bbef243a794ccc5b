import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

export const card = (page: Page, name: string): Locator =>
  page.getByRole('region', { name, exact: true });

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

export const field = (within: Page | Locator, name: string): Locator =>
  within.getByLabel(name, { exact: true });

/** The cell of a board whose label begins so. */
export const cell = (within: Page | Locator, start: string): Locator =>
  within.locator(`[role="gridcell"][aria-label^="${start}"]`);

export const labels = (cells: Locator): Promise<string[]> =>
  cells.evaluateAll((all) => all.map((one) => one.getAttribute('aria-label') ?? ''));

/** Waits until the text is there. */
export async function shows(within: Locator, text: string | RegExp): Promise<void> {
  await expect.poll(async () => (await within.allTextContents()).join('\n')).toMatch(text);
}

/** A field of the page's address. */
export async function linked(page: Page, name: string): Promise<string | null> {
  const hash = await page.evaluate(() => location.hash);
  return new URLSearchParams(hash.slice(hash.indexOf('?'))).get(name);
}

export const address = (page: Page): Promise<string> => page.evaluate(() => location.href);

export async function figure(within: Locator, name: string): Promise<number> {
  const text = await within.locator(`dt:text-is("${name}") + dd`).innerText();
  return Number.parseFloat(text.replaceAll(',', ''));
}

export async function downloaded(
  page: Page,
  name: string,
): Promise<{ name: string; text: string }> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), 'utf8'),
  };
}

export function file(name: string, content: string | Buffer) {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
}

/** Markup that would show, load or run if it were not kept as text. */
export const MARKUP = '<img src=x onerror=alert(1)>';

/** Judged by the text, which is light on a dark page. */
export function isDark(page: Page): Promise<boolean> {
  return page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).color)) > 128);
}

/** What sticks out of the screen, other than within a box that scrolls. */
export function overflow(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const scrolls = (box: Element | null): boolean =>
      box !== null &&
      box !== document.body &&
      (/auto|hidden/.test(getComputedStyle(box).overflowX) || scrolls(box.parentElement));
    const edge = document.documentElement.clientWidth + 1;
    return [...document.querySelectorAll('header *, main *, .col-content *')]
      .filter((one) => one.getBoundingClientRect().right > edge && !scrolls(one.parentElement))
      .map((one) => one.outerHTML.slice(0, 200));
  });
}
