import * as v from 'valibot';
import { readBatches } from '../../core/storage/database';
import type { Entry } from './entry';
import { readEntries } from './game-store';

/** Few enough that checking their reviews does not hold the page up. */
const BATCH = 25;

const ReviewedSchema = v.object({ review: v.object({}) });

/** A glance at a record of either format, far cheaper than reading it. */
function hasReview(record: object): boolean {
  const versions: unknown[] = 'versions' in record && Array.isArray(record.versions) ? record.versions : [record];
  return versions.some((version) => v.is(ReviewedSchema, version));
}

/** The stored games of which some version has a review. Rejects if storage is blocked. */
export async function* reviewedEntries(): AsyncGenerator<Entry> {
  for await (const records of readBatches('games')) {
    const ids = records.filter(hasReview).map(({ id }) => id);
    for (let first = 0; first < ids.length; first += BATCH) yield* await readEntries(ids.slice(first, first + BATCH));
  }
}
