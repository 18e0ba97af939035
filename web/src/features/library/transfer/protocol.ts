import type { Catalogue } from '../../../core/i18n';
import type { PdnEntry, PdnWarnings } from '../../../core/pdn';
import type { Variant } from '../../../core/rules';

export interface ImportJob {
  kind: 'import';
  file: Blob;
  /** The page's, which chooses the code page of a file that is not in Unicode. */
  language: Catalogue['language'];
  /** A second pass, over only the games whose variant the user has now named. */
  answer?: { variant: Variant; games: number[] };
}

export interface ImportReport {
  added: number;
  /** Games that an earlier import had already stored. */
  known: number;
  refused: number;
  /** The first few of them. */
  refusals: Extract<PdnEntry, { kind: 'refused' }>[];
  /** The numbers of the games that are legal in more than one variant. */
  ambiguous: number[];
  warnings: PdnWarnings;
  firstId?: string;
}

export interface ExportJob {
  kind: 'export';
  ids: string[];
  /** The page's texts, in which the players are named. */
  messages: Catalogue;
}

export interface ExportReport {
  file: Blob;
  damaged: number;
}

/** `profile` is the page's, whose games the worker reads and writes. */
export type Request = (ImportJob | ExportJob) & { profile: string };

export type Reply = { progress: number } | { report: ImportReport | ExportReport } | { error: string } | { notText: true };
