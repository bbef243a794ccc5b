import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf } from '../../../test/support/errors.ts';
import {
  coordinatesOf,
  DIRECTIONS,
  lineFrom,
  neighbor,
  squareAt,
  TRANSFORMS,
  transformDirection,
  transformSquare,
} from '../src/index.ts';

const places = fc
  .integer({ min: 1, max: 25 })
  .chain((size) => fc.tuple(fc.constant(size), fc.nat(size * size - 1)));
const directions = fc.constantFrom(...DIRECTIONS);
const STEPS = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };

test('a line walks by coordinates to the edge', () => {
  fc.assert(
    fc.property(places, directions, ([size, square], direction) => {
      const expected = [];
      let { row, column } = coordinatesOf(size, square);
      while (Math.min(row, column) >= 0 && Math.max(row, column) < size) {
        expected.push(squareAt(size, row, column));
        row += STEPS[direction][0];
        column += STEPS[direction][1];
      }
      expect(expected[0]).toBe(square);
      expect(lineFrom(size, square, direction)).toEqual(expected);
      expect(neighbor(size, square, direction)).toBe(expected[1] ?? null);
    }),
  );
});

test('each symmetry moves the squares as its name says', () => {
  const images = TRANSFORMS.map((name) => [name, [0, 1].map((at) => transformSquare(3, at, name))]);
  expect(Object.fromEntries(images)).toEqual({
    identity: [0, 1],
    'rotate-90': [2, 5],
    'rotate-180': [8, 7],
    'rotate-270': [6, 3],
    'flip-left-right': [2, 1],
    'flip-top-bottom': [6, 7],
    transpose: [0, 3],
    'anti-transpose': [8, 5],
  });
});

test('a symmetry takes lines to lines', () => {
  fc.assert(
    fc.property(places, directions, fc.constantFrom(...TRANSFORMS), ([size, square], to, name) => {
      const image = (at: number) => transformSquare(size, at, name);
      expect(lineFrom(size, square, to).map(image)).toEqual(
        lineFrom(size, image(square), transformDirection(to, name)),
      );
    }),
  );
});

test('what is off the board is refused by name', () => {
  expect(errorOf(() => squareAt(5, 5, 0)).message).toMatch(/^row /);
  expect(errorOf(() => squareAt(5, 0, -1)).message).toMatch(/^column /);
  expect(errorOf(() => coordinatesOf(5, 25)).message).toMatch(/^square /);
  expect(errorOf(() => coordinatesOf(1025, 0)).message).toMatch(/^size /);
  expect(errorOf(() => neighbor(5, 0, 'up')).message).toMatch(/^direction /);
  expect(errorOf(() => transformSquare(5, 0, 'spin')).message).toMatch(/^transform /);
});
