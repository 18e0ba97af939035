import type { VNode } from 'preact';
import { UserText } from '../../core/ui/UserText';
import { t } from './messages';
import { formatOutcome, formatScore } from './score';
import type { BoardView, PlayerId, RoundView, TournamentView } from './view';
import './tournament.css';

/** Makes a board a link or a button. */
export interface BoardAction {
  href?: string;
  onClick?: () => void;
  /** A word in the result's place until there is one, such as "Watch". */
  prompt?: string;
}

interface PairingsProps {
  view: Pick<TournamentView, 'players' | 'scoring'>;
  round: RoundView;
  me?: PlayerId;
  /** `index` counts from 0. */
  action?: (board: BoardView, index: number) => BoardAction | undefined;
}

/** A round's boards, and then those who have none. Put it on paper. */
export function Pairings({ view, round, me, action }: PairingsProps): VNode {
  const names = new Map(view.players.map(({ id, name }) => [id, name]));
  const line = (board: BoardView, index: number): VNode => {
    const { href, onClick, prompt } = action?.(board, index) ?? {};
    const side = (color: 'white' | 'black'): VNode => (
      <span class={`tournament-${color}`} data-won={board.outcome?.startsWith(color) || undefined}>
        <UserText text={names.get(board[color])} />
      </span>
    );
    const content = (
      <>
        <span class="tournament-number">{index + 1}</span> {side('white')}{' '}
        {board.outcome ? <b class="tournament-result">{formatOutcome(board.outcome, view.scoring)}</b> : <span class="tournament-result tournament-open"><span>{prompt ?? '–'}</span></span>}{' '}
        {side('black')}
      </>
    );
    if (href) return <a class="tournament-board" href={href} onClick={onClick}>{content}</a>;
    if (onClick) return <button type="button" class="tournament-board" onClick={onClick}>{content}</button>;
    return <div class="tournament-board">{content}</div>;
  };
  return (
    // White is on the left in every language, beside the first figure of the result.
    <div class="tournament-pairings" dir="ltr">
      <div class="tournament-board tournament-head">
        <span /> <span class="tournament-white">{t('white')}</span> <span /> <span class="tournament-black">{t('black')}</span>
      </div>
      <ul>
        {round.boards.map((board, index) => (
          <li key={index} aria-current={board.white === me || board.black === me || undefined}>
            {line(board, index)}
          </li>
        ))}
        {round.byes.map(({ player, points, requested }) => (
          <li key={`bye ${player}`} aria-current={player === me || undefined}>
            <div class="tournament-board">
              <span />
              <span class="tournament-white">
                <UserText text={names.get(player)} />
              </span>{' '}
              <b class="tournament-result">{formatScore(points)}</b> <span class="tournament-black muted">{t(requested ? 'sitsOut' : 'bye')}</span>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
