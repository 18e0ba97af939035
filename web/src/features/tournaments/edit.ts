import { isSame } from '../../core/storage/join';
import type { Tournament } from '../../core/tournament';
import { toast } from '../../core/ui';
import { warnOfStorage } from '../../shared/saved-games/warn';
import { t } from './messages';
import { changeTournament, type Change } from './store';

/** What the parts of a tournament's screen are given. */
export interface Editing {
  id: string;
  tournament: Tournament;
}

/** Saves a change, or says why it could not. Returns whether it did. */
export function edit(id: string, change: Change): boolean {
  try {
    if (changeTournament(id, change)) return true;
    toast(t('changedElsewhere'), { kind: 'warning' });
  } catch (error) {
    console.error(error);
    warnOfStorage();
  }
  return false;
}

/** For a change that was worked out from the whole tournament as it was shown, such as a pairing. */
export const replace = ({ id, tournament }: Editing, next: Tournament): boolean => edit(id, (stored) => (isSame(stored, tournament) ? next : undefined));
