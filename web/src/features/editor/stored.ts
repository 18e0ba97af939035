// The position that the editor showed last, so that neither leaving it nor closing the app loses the work.
import * as v from 'valibot';
import { VARIANTS, type Variant } from '../../core/rules';
import { readChecked, writeLocal } from '../../core/storage/local';

const KEY = 'dama.editor';

const StoredSchema = v.object({ version: v.literal(1), variant: v.picklist(VARIANTS), fen: v.string() });

interface Position {
  variant: Variant;
  fen: string;
}

/** Stands in where storage is blocked. */
let inMemory: Position | undefined;

/** As the query of a link to the editor, which is empty if there is no such position. */
export function lastPosition(): URLSearchParams {
  const position = readChecked(KEY, StoredSchema) ?? inMemory;
  return new URLSearchParams(position && { variant: position.variant, fen: position.fen });
}

export function keepPosition(position: Position): void {
  inMemory = position;
  writeLocal(KEY, { version: 1, ...position });
}
