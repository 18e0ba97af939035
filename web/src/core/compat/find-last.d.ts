// The oldest supported browsers have ES2022, and of ES2023 only these two methods.
interface ReadonlyArray<T> {
  findLast(predicate: (value: T, index: number) => unknown): T | undefined;
  findLastIndex(predicate: (value: T, index: number) => unknown): number;
}

interface Array<T> extends Pick<ReadonlyArray<T>, 'findLast' | 'findLastIndex'> {}
