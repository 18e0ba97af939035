import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolate, listOf } from '../../core/i18n';
import type { Player } from '../../core/tournament';
import { Button, ConfirmDialog, Dialog, Row, Rows } from '../../core/ui';
import { tableText } from '../../shared/tournament';
import { AddPlayers } from './AddPlayers';
import { edit, type Editing } from './edit';
import { t } from './messages';
import { drawLots } from './players';
import { PlayerSheet } from './PlayerSheet';

function detail({ rating, withdrawn, requestedByes }: Player): string {
  const absences = requestedByes.length > 0 && t('player.sitsOut', { rounds: listOf(requestedByes.map(({ round }) => String(round))) });
  return [rating, withdrawn && tableText('withdrawn'), absences].filter(Boolean).join(' · ');
}

export function PlayersTab(editing: Editing): VNode {
  const { id, tournament } = editing;
  const [sheet, setSheet] = useState<'add' | 'lots' | number | undefined>(undefined);
  const close = (): void => setSheet(undefined);
  const chosen = tournament.players.find((player) => player.id === sheet);
  return (
    <>
      <div class="dialog-actions otb-controls">
        <Button icon="personAdd" onClick={() => setSheet('add')}>
          {t('add.title')}
        </Button>
        {tournament.rounds.length === 0 && (
          <Button icon="restart" onClick={() => setSheet('lots')}>
            {t('drawLots')}
          </Button>
        )}
      </div>
      <Rows title={t('seeding')}>
        {tournament.players.map((player, index) => (
          <Row key={player.id} title={`${index + 1}. ${isolate(player.name)}`} detail={detail(player)} onClick={() => setSheet(player.id)} />
        ))}
      </Rows>
      {sheet === 'add' && (
        <Dialog title={t('add.title')} onClose={close}>
          <AddPlayers {...editing} onDone={close} />
        </Dialog>
      )}
      {sheet === 'lots' && (
        <ConfirmDialog title={t('drawLots')} confirmLabel={t('drawLots')} onConfirm={() => edit(id, drawLots)} onClose={close}>
          <p>{t('drawLots.help')}</p>
        </ConfirmDialog>
      )}
      {chosen && <PlayerSheet {...editing} player={chosen} onClose={close} />}
    </>
  );
}
