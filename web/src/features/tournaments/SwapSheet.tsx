import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolate, language } from '../../core/i18n';
import { isSame } from '../../core/storage/join';
import { lastRoundViolations, type Tournament } from '../../core/tournament';
import { Button, Dialog } from '../../core/ui';
import { tableText } from '../../shared/tournament';
import { replace, type Editing } from './edit';
import { t } from './messages';
import { hasBoard, isInRound, openBoards } from './progress';
import { swap } from './rounds';
import { nameOf } from './view';
import { Violations } from './Violations';

function Effects({ before, after, pair }: { before: Tournament; after: Tournament; pair: number[] }): VNode {
  const [old, round] = [before.rounds.at(-1)!, after.rounds.at(-1)!];
  const known = lastRoundViolations(before);
  const violations = lastRoundViolations(after).filter((violation) => !known.some((other) => isSame(violation, other)));
  const changed = round.boards.filter((board) => !old.boards.includes(board));
  const losesResult = round.boards.length - openBoards(round) < old.boards.length - openBoards(old);
  const isColorsOnly = old.boards.some(({ white, black }) => pair.includes(white) && pair.includes(black));
  return (
    <>
      {changed.map((board) => (
        <p key={board.white}>
          <b>{t('swap.board', { number: round.boards.indexOf(board) + 1, white: nameOf(after, board.white), black: nameOf(after, board.black) })}</b>
        </p>
      ))}
      {pair.filter((id) => !hasBoard(round, id)).map((id) => (
        <p key={id}>
          <b>{`${tableText(round.byes.includes(id) ? 'bye' : 'sitsOut')}: ${isolate(nameOf(after, id))}`}</b>
        </p>
      ))}
      <Violations tournament={after} violations={violations} />
      {losesResult && <p class="error">{t('swap.losesResult')}</p>}
      {after.system !== 'swiss' && !isColorsOnly && <p class="error">{t('swap.offTable')}</p>}
    </>
  );
}

/** Changes the last round by hand, and shows first what that would do. */
export function SwapSheet({ id, tournament, initial, onClose }: Editing & { initial: number[]; onClose: () => void }): VNode {
  const [pair, setPair] = useState([initial[0] ?? 0, initial[1] ?? 0]);
  const round = tournament.rounds.at(-1)!;
  const players = tournament.players.filter((player) => !player.withdrawn || isInRound(round, player.id)).sort((a, b) => a.name.localeCompare(b.name, language.value));
  const isChosen = pair[0] !== pair[1] && pair.every((chosen) => players.some((player) => player.id === chosen));
  const after = isChosen ? swap(tournament, pair[0]!, pair[1]!) : undefined;
  return (
    <Dialog title={t('swap.title')} onClose={onClose}>
      <p class="otb-note">{t('swap.help')}</p>
      {pair.map((chosen, side) => (
        <label key={side} class="field">
          <span class="label">{t(side === 0 ? 'swap.first' : 'swap.second')}</span>
          <select value={chosen} onChange={({ currentTarget }) => setPair(pair.map((other, at) => (at === side ? Number(currentTarget.value) : other)))}>
            <option value={0}>{t('swap.choose')}</option>
            {players.map((player) => (
              <option key={player.id} value={player.id}>
                {hasBoard(round, player.id) ? player.name : t('swap.noBoard', { name: player.name })}
              </option>
            ))}
          </select>
        </label>
      ))}
      <div class="stack" role="status">
        {after && <Effects before={tournament} after={after} pair={pair} />}
      </div>
      <Button kind="primary" disabled={!after} onClick={() => after && replace({ id, tournament }, after) && onClose()}>
        {t('swap.confirm')}
      </Button>
    </Dialog>
  );
}
