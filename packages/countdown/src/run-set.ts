interface Entry {
  readonly run: readonly number[];
  readonly sum: boolean;
  readonly next: Entry | undefined;
}

/** The runs met so far. Most that are offered are repeats, so a repeat allocates nothing. */
export class RunSet {
  private readonly byHash = new Map<number, Entry>();

  /** Keeps and returns a copy of the first `length` terms, or returns `null` if they are there. */
  add(terms: readonly number[], length: number, sum: boolean): readonly number[] | null {
    let hash = sum ? 1 : 2;
    for (let i = 0; i < length; i++) hash = Math.imul((hash >>> 13) ^ hash ^ terms[i], 0x9e3779b1);
    hash >>= 2;
    const next = this.byHash.get(hash);
    for (let entry = next; entry !== undefined; entry = entry.next) {
      let same = entry.sum === sum && entry.run.length === length;
      for (let i = 0; same && i < length; i++) same = entry.run[i] === terms[i];
      if (same) return null;
    }
    const run = terms.slice(0, length);
    this.byHash.set(hash, { run, sum, next });
    return run;
  }
}
