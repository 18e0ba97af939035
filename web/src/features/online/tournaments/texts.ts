import type { TournamentSummary, TournamentTerms } from '../../../core/protocol/generated/wire';
import { variantName } from '../../../core/rules';
import { nameOf } from '../../../shared/remote-game/record';
import { termsText } from '../../../shared/remote-game/terms';
import { tableText } from '../../../shared/tournament';
import { momentText } from '../parts';
import { t } from './messages';

export const titleOf = ({ name, host }: TournamentSummary): string => name ?? t('untitled', { host: nameOf(host) });

/** Such as `ABCD-EFGH`. */
export const codeText = (id: string): string => `${id.slice(0, 4)}-${id.slice(4)}`;

/** Such as "Dameo · 5+3 · Rated · Swiss, 5 rounds". A small field plays fewer rounds than were asked for: `plannedRounds`. */
export function tournamentTermsText(terms: TournamentTerms, plannedRounds?: number): string {
  const { variant, days, format } = terms;
  return [variantName(variant), termsText(terms, days), format.type === 'swiss' ? t('swissRounds', { count: plannedRounds ?? format.rounds }) : tableText(`system.${format.type}`)].join(' · ');
}

export function stageText({ stage, round, nextRoundAt }: TournamentSummary): string {
  if (stage === 'running') return tableText('round', { number: round });
  return stage === 'entering' && nextRoundAt ? t('startsAt', { when: momentText(nextRoundAt) }) : t(`stage.${stage}`);
}
