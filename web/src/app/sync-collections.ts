import type { Collection } from '../core/storage/collection';
import { syncedDrafts } from '../features/analysis/synced-drafts';
import { syncedDrills } from '../features/drills/synced-drills';
import { syncedSets, syncedWork } from '../features/homework/synced-homework';
import { syncedLessons } from '../features/lessons/synced-lessons';
import { syncedPractice } from '../features/puzzles/synced-practice';
import { syncedPuzzles } from '../features/puzzles/synced-puzzles';
import { syncedGames } from '../shared/saved-games/synced-games';
import { syncedSettings } from './synced-settings';

const playersWork = [syncedLessons, syncedDrills, syncedPuzzles, syncedPractice, syncedSets, syncedWork, syncedDrafts, syncedGames];

/**
 * Only what is listed here is sent or taken in, in this order. Parental controls and log-ins belong to the device,
 * and must never be listed.
 */
export const syncCollections: Collection[] = [syncedSettings, ...playersWork];

/** Whether the open profile holds anything but settings. */
export const hasPlayersWork = async (): Promise<boolean> => (await Promise.all(playersWork.map(({ ids }) => ids()))).some((ids) => ids.length > 0);
