export const isPlain = (value: unknown): value is object =>
  Array.isArray(value) ||
  (typeof value === 'object' &&
    value !== null &&
    Object.getPrototypeOf(value) === Object.prototype);

/** Freezes plain data all the way down, so that changing it throws. */
export function deepFreeze<T>(value: T): T {
  if (isPlain(value)) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
