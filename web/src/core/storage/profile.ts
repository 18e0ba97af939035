// A device keeps one profile for each account that syncs on it, and one for everybody else. docs/sync.md describes them.
import * as v from 'valibot';
import { readChecked } from './local';

export const PROFILES_KEY = 'dama.profiles';

/** The keys of `localStorage` that each profile has for itself, with the keys below them. All others are the device's. */
export const PROFILE_KEYS = ['dama.language', 'dama.new-game', 'dama.settings', 'dama.puzzles', 'dama.lessons', 'dama.drills', 'dama.homework', 'dama.analysis', 'dama.journal', 'dama.online.history', 'dama.sync'] as const;
export type ProfileKey = (typeof PROFILE_KEYS)[number];

/** The first profile's id is empty, and its names are those from before there were profiles. */
export const storedProfileId = (): string => readChecked(PROFILES_KEY, v.object({ open: v.string() }))?.open ?? '';

/** It never changes while the page runs, so nothing that was read from one profile is written to another. */
export let profileId = storedProfileId();

/** A worker has no `localStorage`, and is told its page's profile. */
export const setWorkerProfile = (id: string): void => void (profileId = id);

export const databaseName = (id = profileId): string => (id ? `dama.profile.${id}` : 'dama');

export const profileKey = (key: ProfileKey, id = profileId): string => databaseName(id) + key.slice('dama'.length);

/** When each synced setting was last changed. */
export const SETTINGS_STAMPS_KEY = `${profileKey('dama.sync')}.settings`;
