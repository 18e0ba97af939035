import type { Tournament } from '../../core/tournament';
import { tableText } from '../../shared/tournament';
import { t } from './messages';
import { isOver, roundCount } from './progress';

/** Such as "Round 2 of 5". */
export function roundTitle(tournament: Tournament, number: number): string {
  const count = roundCount(tournament);
  return count ? t('roundOf', { number, count }) : tableText('round', { number });
}

/** The system, the size of the field, and how far it has come. */
export function summary(tournament: Tournament): string {
  const { system, players, rounds } = tournament;
  const state = rounds.length === 0 ? t('notBegun') : isOver(tournament) ? t('finished') : roundTitle(tournament, rounds.length);
  return [tableText(`system.${system}`), t('playerCount', { count: players.length }), state].join(' · ');
}
