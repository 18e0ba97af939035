// The rounds as each player had them, which is what a crosstable shows.
import { t } from './messages';
import { formatScore, outcomeMarks } from './score';
import type { PlayerId, TournamentView } from './view';

export interface Entry {
  /** The opponent's row, counted from 1. A bye has none. */
  opponent?: number;
  color?: 'white' | 'black';
  /** The score, a forfeit's sign, or nothing while the game goes on. */
  mark: string;
}

/** For each row of the standings, an entry for each round. It is undefined where the player was absent. */
export function entriesOf({ players, rounds, scoring }: TournamentView): (Entry | undefined)[][] {
  const rows = new Map(players.map(({ id }, index) => [id, index + 1]));
  const byRound = rounds.map(({ boards, byes }) => {
    const entries = new Map<PlayerId, Entry>(byes.map(({ player, points }) => [player, { mark: formatScore(points) }]));
    for (const { white, black, outcome } of boards) {
      const [whiteMark, blackMark] = outcome ? outcomeMarks(outcome, scoring) : ['', ''];
      entries.set(white, { opponent: rows.get(black), color: 'white', mark: whiteMark });
      entries.set(black, { opponent: rows.get(white), color: 'black', mark: blackMark });
    }
    return entries;
  });
  return players.map(({ id }) => byRound.map((entries) => entries.get(id)));
}

/** Whom the player met: `4w` is row 4, with White. */
export const formatMeeting = ({ opponent, color }: Entry): string => (color ? `${opponent}${t(`letter.${color}`)}` : t('byeShort'));
