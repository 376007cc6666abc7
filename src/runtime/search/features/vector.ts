import { hashOfText, mix } from "../hash.ts";

/** A sparse vector of whole numbers, which can be cleared and walked in the time of what was added to it. */
export class SparseVector {
  readonly values: Int32Array;
  /** The first `size` of these are the indexes that were added to. Some may have come back to 0. */
  readonly indexes: Int32Array;
  size = 0;
  private readonly isListed: Uint8Array;

  constructor(length: number) {
    this.values = new Int32Array(length);
    this.indexes = new Int32Array(length);
    this.isListed = new Uint8Array(length);
  }

  add(index: number, amount: number): void {
    this.values[index] += amount;
    if (this.isListed[index] === 1) return;
    this.isListed[index] = 1;
    this.indexes[this.size++] = index;
  }

  addAll({ values, indexes, size }: SparseVector, times: number): void {
    for (let at = 0; at < size; at++) this.add(indexes[at], values[indexes[at]] * times);
  }

  /** Leaves out the indexes that have come back to 0. */
  copy({ values, indexes, size }: SparseVector): void {
    this.clear();
    for (let at = 0; at < size; at++) if (values[indexes[at]] !== 0) this.add(indexes[at], values[indexes[at]]);
  }

  clear(): void {
    const { values, indexes, isListed } = this;
    for (let at = 0; at < this.size; at++) {
      values[indexes[at]] = 0;
      isListed[indexes[at]] = 0;
    }
    this.size = 0;
  }
}

/** Numbers the features. Each also has a name, a hash of the file's words, which outlasts an edit of the file. */
export class FeatureNames {
  readonly names: number[] = [];
  private readonly taken = new Set<number>();

  /** Adds a run of features, and gives the first. `parts` are hashes, or else their number. */
  add(title: string, parts: readonly number[] | number = 1): number {
    const first = this.names.length;
    let stem = hashOfText(title);
    while (this.taken.has(stem)) stem = mix(stem, 1);
    this.taken.add(stem);
    for (const part of typeof parts === "number" ? Array(parts).keys() : parts) this.names.push(mix(stem, part));
    return first;
  }
}
