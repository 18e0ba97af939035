// Game records, by the same reader and writer as `dama pdn`. `loadPdn` must have finished first.
import * as wasm from '../../generated/wasm/pdn';
import type { PdnEntry, PdnGame, PdnWarnings } from '../../generated/wasm/pdn';
import { codePage } from '../i18n';
import type { Variant } from '../rules';
import { checked } from '../rules/error';
import { moduleLoader } from '../wasm';
import { withWesternMoves } from './digits';
import { describePdnProblem } from './messages';

export type { PdnEntry, PdnGame, PdnLine, PdnPly, PdnProblem, PdnWarnings } from '../../generated/wasm/pdn';
export { describeRefusal, describeWarning } from './messages';

export const loadPdn = moduleLoader(wasm.default);

/** Throws, in the user's language, if a file of this many bytes would be refused. Call it before loading one. */
export function checkPdnSize(bytes: number): void {
  const limit = wasm.largestPdnFile();
  if (bytes > limit) throw new Error(describePdnProblem({ kind: 'fileTooLarge', limit }));
}

/** Thrown for a picture or another file that is not text. */
export class NotTextError extends Error {}

/**
 * Reads a file's bytes, or pasted text, a game at a time. `progress` runs from 0 to 1.
 * `variant` is for games whose tags name none: ask for it after an `ambiguousVariant` refusal.
 * `onWarnings` is called once, when the reading ends or is left, with what was doubtful up to there.
 */
export function* readPdn(input: Uint8Array | string, variant?: Variant, onWarnings?: (warnings: PdnWarnings) => void): Generator<PdnEntry & { progress: number }> {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  checkPdnSize(bytes.length);
  const reader = new wasm.PdnReader(withWesternMoves(bytes), variant, codePage.peek());
  try {
    if (typeof input !== 'string' && reader.isBinary()) throw new NotTextError();
    for (let entry = reader.nextGame(); entry; entry = reader.nextGame()) yield { ...entry, progress: reader.progress() };
  } finally {
    onWarnings?.(reader.warnings());
    reader.free();
  }
}

/** One game as PDN. Join several with a line end. Throws a `RulesError` for an illegal move or start. */
export function writePdn(game: PdnGame): string {
  return checked(() => wasm.writePdn(game));
}

/** How the annotation glyphs 1 to 6 are written. */
export const GLYPHS = ['', '!', '?', '!!', '??', '!?', '?!'];

/** A comment without commands such as `[%clk 0:04:58]`, which are for programs. */
export const prose = (comment = ''): string => comment.replaceAll(/\[%[^\][]*\]/g, '').trim();
