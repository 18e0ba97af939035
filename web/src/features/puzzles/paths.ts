import type { Variant } from '../../core/rules';

export const puzzlePath = (variant: Variant, id: string): string => `/puzzles/${variant}/${id}`;
export const runPath = (variant: Variant): string => `/puzzles/${variant}/run`;
export const duePath = (variant: Variant): string => `/puzzles/${variant}/due`;
export const mistakesPath = (variant: Variant): string => `/puzzles/${variant}/mistakes`;
export const mistakePath = (variant: Variant, id: string): string => `${mistakesPath(variant)}/${id}`;
