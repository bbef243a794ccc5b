/** The Grundy values of an octal game as the definition gives them, in quadratic time. */
export function plainValues(code: string, count: number): Int32Array {
  const digits = Array.from(code.replace('.', ''), Number);
  const values = new Int32Array(count);
  const seen = new Int32Array(1 << 12);
  for (let heap = 1; heap < count; heap++) {
    for (let take = 0; take < digits.length; take++) {
      const left = heap - take;
      if (digits[take] & 1 && left === 0) seen[0] = heap;
      if (digits[take] & 2 && left > 0) seen[values[left]] = heap;
      if (digits[take] & 4) markSplits(values, seen, left, heap);
    }
    while (seen[values[heap]] === heap) values[heap]++;
  }
  return values;
}

function markSplits(values: Int32Array, seen: Int32Array, total: number, heap: number): void {
  for (let a = 1, b = total - 1; a <= b; a++, b--) seen[values[a] ^ values[b]] = heap;
}
