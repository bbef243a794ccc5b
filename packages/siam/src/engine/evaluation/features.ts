// The evaluation is a weighted sum of features. This file says which, and where each weight is.
//
// A line is a rank or a file. Its pattern has three planes of 5 bits: the animals that do not face
// backward, the animals that do not face forward, and the opponent's animals with the rocks. So a
// cell is 0 when empty, 4 for a rock, and otherwise 1 forward, 2 backward or 3 sideways, plus 4 if
// it is the opponent's. A lane is how far the line is from the edge: 0, 1 or 2.
import { lowestBit } from '@games/core/bits';

const FORWARD = 1;
const BACKWARD = 2;
const ROCK = 4;

/** A rock this many moves or more from falling is out of reach. */
const FAR = 5;

/** By lane, place (3) and piece (7). */
const SINGLES = 0;
/** By lane, pair of places (6) and two pieces (49). */
const PAIRS = SINGLES + 3 * 21;
/** By lane, side, whether from the reserve, and moves until a rock falls (4). */
const DISTANCES = PAIRS + 3 * 294;
/** By lane, side that would score the rock, its place (4), contact, and spare strength (3). */
const CLAIMS = DISTANCES + 3 * 16;
/** By each side's fewest moves until a rock falls (5 and 5). */
const RACES = CLAIMS + 3 * 48;
/** By side and animals on the board (6). */
const ANIMAL_COUNTS = RACES + 25;
/** By side, square of an animal that faces north in the west half (15), and square of a rock. */
const BEARINGS = ANIMAL_COUNTS + 12;
/** The features from here on are many and small, and the basic weights leave them at 0. */
export const DETAILS = BEARINGS + 2 * 15 * 25;
/** By lane, triple of places (6) and three pieces (343). */
const TRIPLES = DETAILS;
/** By side, square of an animal as in BEARINGS, and squares of two rocks (300). */
const PAIR_BEARINGS = TRIPLES + 3 * 6 * 343;
export const FEATURES = PAIR_BEARINGS + 2 * 15 * 300;

/** Three places in a line. With their mirror images, these are all. */
const PLACE_TRIPLES = [0x123, 0x124, 0x125, 0x134, 0x135, 0x234];

function distanceFeature(lane: number, side: number, entering: number, moves: number): number {
  return DISTANCES + lane * 16 + side * 8 + entering * 4 + moves - 1;
}

/** A race is each side's set of distances to a rock's fall, 4 bits each. The shortest count. */
export function raceFeature(race: number): number {
  return RACES + lowestBit((race & 15) | 16) * 5 + lowestBit((race >> 4) | 16);
}

export function animalCountFeature(side: number, animals: number): number {
  return ANIMAL_COUNTS + side * 6 + animals;
}

/** Where a square lies once the board is turned or flipped so that this facing is north. */
function facingNorth(square: number, facing: number): number {
  const row = facing & 1 ? square % 5 : Math.floor(square / 5);
  const column = facing & 1 ? Math.floor(square / 5) : square % 5;
  return 5 * (facing === 1 || facing === 2 ? 4 - row : row) + column;
}

function mirrored(square: number): number {
  return square + 4 - 2 * (square % 5);
}

function bearingOf(side: number, animal: number, rock: number, other: number): number {
  const place = side * 15 + Math.floor(animal / 5) * 3 + (animal % 5);
  if (rock === other) return BEARINGS + place * 25 + rock;
  const later = Math.max(rock, other);
  return PAIR_BEARINGS + place * 300 + (later * (later - 1)) / 2 + Math.min(rock, other);
}

/**
 * Where an animal stands and faces, seen from two rocks, or from one that is given twice. The
 * board's symmetries share a feature.
 */
export function bearingFeature(
  side: number,
  square: number,
  facing: number,
  rock: number,
  other: number,
): number {
  const animal = facingNorth(square, facing);
  const first = facingNorth(rock, facing);
  const second = facingNorth(other, facing);
  return Math.min(
    animal % 5 > 2 ? FEATURES : bearingOf(side, animal, first, second),
    animal % 5 < 2
      ? FEATURES
      : bearingOf(side, mirrored(animal), mirrored(first), mirrored(second)),
  );
}

// Below, a line is 3 bits a cell. Cell 0 is the place outside the board that animals enter from.

function cellAt(line: number, place: number): number {
  return (line >> (3 * place)) & 7;
}

function withCell(line: number, place: number, cell: number): number {
  return (line & ~(7 << (3 * place))) | (cell << (3 * place));
}

function turnedRound(cell: number): number {
  return (cell & 4) | ((cell & 1) << 1) | ((cell >> 1) & 1);
}

function strengthOf(cell: number): number {
  return (cell & 1) - ((cell >> 1) & 1);
}

/** In how many moves the animal at `start` scores by going straight on, if nobody interferes. */
function movesToScore(given: number, start: number, side: number, wholeLine: boolean): number {
  let line = withCell(given, start, FORWARD + 4 * side);
  let moves = start > 0 && line !== given ? 2 : 1; // it may have to turn first
  for (let pusher = start; pusher < 5 && moves < FAR; pusher++, moves++) {
    let strength = 1;
    let rocks = 0;
    let scorer = side;
    let end = pusher + 1;
    for (; cellAt(line, end) !== 0; end++) {
      const cell = cellAt(line, end);
      strength += strengthOf(cell);
      if (cell === ROCK) rocks++;
      if ((cell & 3) === FORWARD) scorer = cell >> 2;
      if (!wholeLine && strength < Math.max(1, rocks)) return FAR;
    }
    if (strength < Math.max(1, rocks)) return FAR;
    const moving = line & ((1 << (3 * end)) - (1 << (3 * pusher)));
    line = (line ^ moving) | (moving << 3);
    if (cellAt(line, 6) === ROCK) return scorer === side ? moves : FAR;
    line = withCell(line, 6, 0);
  }
  return FAR;
}

function addDistances(line: number, lane: number, wholeLine: boolean, features: number[]): number {
  let reach = 0;
  for (let side = 0; side < 2; side++) {
    let fewest = FAR;
    for (let place = 1; place < 5; place++) {
      const cell = cellAt(line, place);
      if ((cell & 3) === 0 || cell >> 2 !== side) continue;
      fewest = Math.min(fewest, movesToScore(line, place, side, wholeLine));
    }
    for (let entering = 0; entering < 2; entering++) {
      const moves = entering ? movesToScore(line, 0, side, wholeLine) : fewest;
      if (moves === FAR) continue;
      features.push(distanceFeature(lane, side, entering, moves));
      reach |= 1 << (side * 8 + entering * 4 + moves - 1);
    }
  }
  return reach;
}

function addClaims(line: number, lane: number, features: number[]): void {
  let spare = 0;
  for (let place = 1; place <= 5; place++) {
    const cell = cellAt(line, place);
    spare += cell === ROCK ? -1 : strengthOf(cell);
  }
  let side = -1;
  let gap = 0;
  for (let place = 1; place <= 5; place++) {
    const cell = cellAt(line, place);
    if (cell === 0) gap = 1;
    else if ((cell & 3) === FORWARD) {
      side = cell >> 2;
      gap = 0;
    } else if (cell === ROCK && side >= 0) {
      const shortfall = Math.min(2, Math.max(0, -spare));
      features.push(CLAIMS + lane * 48 + side * 24 + (place - 2) * 6 + gap * 3 + shortfall);
    }
  }
}

/** The half of a line's single pieces and pairs that is nearer to its start. */
function addPieces(line: number, lane: number, features: number[]): void {
  for (let first = 1; first <= 3; first++) {
    const a = cellAt(line, first);
    if (a === 0) continue;
    if (first < 3 || (a & 3) !== BACKWARD) features.push(SINGLES + lane * 21 + first * 7 + a - 8);
    for (let second = first + 1; first + second <= 6; second++) {
      const b = cellAt(line, second);
      // A pair about the middle is seen from both ends, and counts from one.
      if (b === 0 || (first + second === 6 && a > turnedRound(b))) continue;
      const places = first === 1 ? second - 2 : second + 1;
      features.push(PAIRS + lane * 294 + places * 49 + (a - 1) * 7 + b - 1);
    }
  }
}

function addTriples(line: number, lane: number, features: number[]): void {
  for (let at = 0; at < PLACE_TRIPLES.length; at++) {
    const a = cellAt(line, PLACE_TRIPLES[at] >> 8);
    const b = cellAt(line, (PLACE_TRIPLES[at] >> 4) & 15);
    const c = cellAt(line, PLACE_TRIPLES[at] & 15);
    // The last two triples are their own mirror images, and count from one end.
    const isRepeat = at > 3 && 8 * a + b > 8 * turnedRound(c) + turnedRound(b);
    if (a * b * c === 0 || isRepeat) continue;
    features.push(TRIPLES + (lane * 6 + at) * 343 + (a - 1) * 49 + (b - 1) * 7 + c - 1);
  }
}

/**
 * Adds the features of a line to a list, and returns its reach. That is four sets of distances, 4
 * bits each: my animals', my reserve's, their animals' and their reserve's.
 */
export function addLineFeatures(
  pattern: number,
  lane: number,
  wholeLine: boolean,
  features: number[],
): number {
  let onward = 0;
  let back = 0;
  for (let at = 0; at < 5; at++) {
    const cell = ((pattern >> at) & 1) | ((pattern >> (at + 4)) & 2) | ((pattern >> (at + 8)) & 4);
    onward = withCell(onward, at + 1, cell);
    back = withCell(back, 5 - at, turnedRound(cell));
  }
  addPieces(onward, lane, features);
  addPieces(back, lane, features);
  addTriples(onward, lane, features);
  addTriples(back, lane, features);
  const rocks = (pattern >> 10) & ~(pattern >> 5) & ~pattern;
  if (rocks === 0) return 0;
  addClaims(onward, lane, features);
  addClaims(back, lane, features);
  return (
    addDistances(onward, lane, wholeLine, features) | addDistances(back, lane, wholeLine, features)
  );
}
