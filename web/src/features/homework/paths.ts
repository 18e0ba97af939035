// The addresses of homework's screens.
import { href } from '../../core/router';

export const HOME = href('/homework');

export const setPath = (id: string): string => `/homework/${id}`;
export const pupilPath = (code: string): string => `/h/${code}`;
export const resultPath = (code: string): string => `/r/${code}`;
