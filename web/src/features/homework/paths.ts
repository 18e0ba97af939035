// The addresses of homework's screens.
import { href } from '../../core/router';

export const HOME = href('/homework');

export const setPath = (id: string): string => `/homework/${id}`;
export const pupilPath = (code: string): string => `/h/${code}`;
/** A route of its own, since only solving counts as play time. */
export const solvePath = (code: string, index: number): string => `/h/${code}/${index + 1}`;
export const resultPath = (code: string): string => `/r/${code}`;
