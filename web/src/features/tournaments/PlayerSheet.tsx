import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Bye, Player } from '../../core/tournament';
import { Button, Dialog, fieldDirection, Segmented, Switch } from '../../core/ui';
import { AsyncForm } from '../../core/ui/AsyncForm';
import { formatScore, tableText } from '../../shared/tournament';
import { edit, type Editing } from './edit';
import { t } from './messages';
import { canRemove, canSitOut, correctPlayer, removePlayer, setWithdrawn, sitOut } from './players';
import { roundCount } from './progress';
import { MAX_ROUNDS } from './record';
import { isRating, LONGEST_NAME, readNumber, tidy } from './roster/cells';
import { byePoints } from './view';

type PlayerProps = Editing & { player: Player };

/** Sits the player out of a round to come, or sets what a missed one is worth. */
function Absence({ id, tournament, player }: PlayerProps): VNode | null {
  const paired = tournament.rounds.length;
  const last = player.withdrawn ? paired : (roundCount(tournament) ?? Math.min(paired + 1, MAX_ROUNDS));
  const numbers = Array.from({ length: last }, (_, index) => index + 1).filter((number) => canSitOut(tournament, player.id, number));
  const [chosen, choose] = useState(paired + 1);
  const round = numbers.includes(chosen) ? chosen : numbers.at(-1);
  if (round === undefined) return null;
  const isSwiss = tournament.system === 'swiss';
  const worths: Bye[] = isSwiss ? ['zero', 'half', 'full'] : ['zero'];
  const absences = worths.map((value) => ({ value, label: isSwiss ? t('player.outFor', { points: formatScore(byePoints(tournament, value)) }) : t('player.forfeits') }));
  const worth = tournament.rounds[round - 1]?.byes.includes(player.id) ? 'full' : player.requestedByes.find((bye) => bye.round === round)?.worth;
  return (
    <>
      <label class="field">
        <span class="label">{t('player.sitOut')}</span>
        <select value={round} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
          {numbers.map((number) => (
            <option key={number} value={number}>
              {tableText('round', { number })}
            </option>
          ))}
        </select>
      </label>
      <Segmented<Bye | 'plays'>
        label={tableText('round', { number: round })}
        hideLabel
        choices={round > paired ? [{ value: 'plays', label: t('player.plays') }, ...absences] : absences}
        value={worth ?? (round > paired ? 'plays' : 'zero')}
        onChange={(next) => edit(id, (stored) => sitOut(stored, player.id, round, next === 'plays' ? undefined : next))}
      />
    </>
  );
}

export function PlayerSheet({ onClose, ...props }: PlayerProps & { onClose: () => void }): VNode {
  const { id, tournament, player } = props;
  const [nameText, setName] = useState(player.name);
  const [ratingText, setRating] = useState(String(player.rating ?? ''));
  const save = async (): Promise<string | undefined> => {
    const [name, rating] = [tidy(nameText), readNumber(ratingText.trim())];
    if (!name) return t('player.noName');
    if (name !== player.name && tournament.players.some((other) => other.name === name)) return t('player.nameTaken');
    if (ratingText.trim() && !isRating(rating) && (rating === undefined || rating !== player.rating)) return t('player.badRating');
    if (edit(id, (stored) => correctPlayer(stored, player.id, { name, rating }))) onClose();
    return undefined;
  };
  return (
    <Dialog title={player.name} onClose={onClose}>
      <Switch
        label={t('player.withdrawn')}
        description={t(tournament.system === 'swiss' ? 'player.withdrawnSwiss' : 'player.withdrawnRoundRobin')}
        checked={player.withdrawn}
        onChange={(withdrawn) => edit(id, (stored) => setWithdrawn(stored, player.id, withdrawn))}
      />
      <Absence {...props} />
      <AsyncForm action={t('save')} onSubmit={save}>
        <div class="otb-name-fields">
          <label class="field">
            <span class="label">{t('role.name')}</span>
            <input maxLength={LONGEST_NAME} autocomplete="off" dir={fieldDirection(nameText)} value={nameText} onInput={({ currentTarget }) => setName(currentTarget.value)} />
          </label>
          <label class="field">
            <span class="label">{t('role.rating')}</span>
            <input inputMode="numeric" maxLength={5} autocomplete="off" value={ratingText} onInput={({ currentTarget }) => setRating(currentTarget.value)} />
          </label>
        </div>
      </AsyncForm>
      {canRemove(tournament, player.id) && (
        <Button kind="quiet" icon="trash" onClick={() => edit(id, (stored) => removePlayer(stored, player.id)) && onClose()}>
          {t('player.remove')}
        </Button>
      )}
    </Dialog>
  );
}
