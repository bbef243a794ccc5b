// Each technique as its definition reads, by brute force. A result is text such as `12:5`: the
// digit 5 in cell 12.
const range = (count) => Array.from({ length: count }, (_, at) => at);

function* choose(items, count, from = 0) {
  if (count === 0) return yield [];
  for (let at = from; at < items.length; at++) {
    for (const rest of choose(items, count - 1, at + 1)) yield [items[at], ...rest];
  }
}

export function techniquesOf({ size, cells }, ruledOut = []) {
  const side = Math.sqrt(size);
  const all = range(size * size);
  const digits = range(size).map((at) => at + 1);
  const rowOf = (cell) => Math.floor(cell / size);
  const columnOf = (cell) => cell % size;
  const boxOf = (cell) => Math.floor(rowOf(cell) / side) * side + Math.floor(columnOf(cell) / side);
  const kinds = [rowOf, columnOf, boxOf];
  const [rows, columns, boxes] = kinds.map((of) =>
    range(size).map((unit) => all.filter((cell) => of(cell) === unit)),
  );
  const units = [...rows, ...columns, ...boxes];
  const sees = (a, b) => a !== b && kinds.some((of) => of(a) === of(b));
  const marks = all.map((cell) => {
    if (cells[cell] !== 0) return [];
    const taken = all.filter((other) => sees(cell, other)).map((other) => cells[other]);
    const crossed = ruledOut.filter((one) => one.cell === cell).map((one) => one.digit);
    return digits.filter((digit) => !taken.includes(digit) && !crossed.includes(digit));
  });
  const places = (within, digit) => within.filter((cell) => marks[cell].includes(digit));
  const pairs = (within, among) =>
    among.flatMap((digit) => places(within, digit).map((cell) => `${cell}:${digit}`));
  const union = (lists) => [...new Set(lists.flat())];
  const without = (items, gone) => items.filter((item) => !gone.includes(item));

  const naked = (count) =>
    units.flatMap((unit) => {
      const blanks = unit.filter((cell) => cells[cell] === 0);
      return [...choose(blanks, count)].flatMap((group) => {
        const held = union(group.map((cell) => marks[cell]));
        return held.length === count ? pairs(without(unit, group), held) : [];
      });
    });
  const hidden = (count) =>
    units.flatMap((unit) => {
      const missing = digits.filter((digit) => places(unit, digit).length > 0);
      return [...choose(missing, count)].flatMap((group) => {
        const homes = union(group.map((digit) => places(unit, digit)));
        return homes.length === count ? pairs(homes, without(digits, group)) : [];
      });
    });
  const fish = (count) =>
    digits.flatMap((digit) =>
      [
        [rows, columns],
        [columns, rows],
      ].flatMap(([bases, covers]) => {
        const open = bases.filter((line) => places(line, digit).length > 0);
        return [...choose(open, count)].flatMap((base) => {
          const body = places(base.flat(), digit);
          const cover = covers.filter((line) => body.some((cell) => line.includes(cell)));
          return cover.length === count ? pairs(without(cover.flat(), body), [digit]) : [];
        });
      }),
    );
  const wing = (count) =>
    all
      .filter((pivot) => marks[pivot].length === count)
      .flatMap((pivot) => {
        const pincers = all.filter((cell) => marks[cell].length === 2 && sees(cell, pivot));
        return [...choose(pincers, 2)].flatMap(([a, b]) => {
          const [z, ...more] = marks[a].filter((digit) => marks[b].includes(digit));
          const wanted = without(union([marks[a], marks[b]]), count === 2 ? [z] : []);
          if (!z || more.length > 0 || without(wanted, marks[pivot]).length > 0) return [];
          const holders = places([pivot, a, b], z);
          const watchers = all.filter((cell) => holders.every((holder) => sees(cell, holder)));
          return pairs(watchers, [z]);
        });
      });
  const colouring = (digit) => {
    const links = units.map((unit) => places(unit, digit)).filter((link) => link.length === 2);
    return union(links).flatMap((start) => {
      const colour = new Map([[start, true]]);
      for (const [cell, shade] of colour) {
        for (const other of union(links.filter((link) => link.includes(cell)))) {
          if (!colour.has(other)) colour.set(other, !shade);
        }
      }
      const [own, other] = [true, false].map((shade) =>
        [...colour.keys()].filter((cell) => colour.get(cell) === shade),
      );
      const seesAny = (cell, group) => group.some((member) => sees(cell, member));
      const trapped = all.filter((cell) => seesAny(cell, own) && seesAny(cell, other));
      return pairs(own.some((cell) => seesAny(cell, own)) ? own : trapped, [digit]);
    });
  };

  return {
    'hidden-single': () =>
      units.flatMap((unit) =>
        pairs(
          unit,
          digits.filter((digit) => places(unit, digit).length === 1),
        ),
      ),
    'naked-single': () =>
      pairs(
        all.filter((cell) => marks[cell].length === 1),
        digits,
      ),
    'locked-candidates': () =>
      digits.flatMap((digit) =>
        units.flatMap((home) => {
          const held = places(home, digit);
          const around = units.filter((unit) => held.every((cell) => unit.includes(cell)));
          return held.length > 0 ? pairs(without(around.flat(), home), [digit]) : [];
        }),
      ),
    'naked-pair': () => naked(2),
    'hidden-pair': () => hidden(2),
    'naked-triple': () => naked(3),
    'hidden-triple': () => hidden(3),
    'naked-quad': () => naked(4),
    'hidden-quad': () => hidden(4),
    'x-wing': () => fish(2),
    swordfish: () => fish(3),
    'xy-wing': () => wing(2),
    'xyz-wing': () => wing(3),
    'simple-colouring': () => digits.flatMap(colouring),
  };
}
