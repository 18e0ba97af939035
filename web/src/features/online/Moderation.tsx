import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NOTE_CHARACTERS, type ReportReason } from '../../core/protocol/generated/wire';
import { showRefusal } from '../../core/protocol/refusal';
import { Button, ConfirmDialog, Dialog, fieldDirection, toast } from '../../core/ui';
import { api } from './api';
import { t } from './messages';
import { announceChange } from './news';
import { RequestForm } from './RequestForm';

const REASONS: ReportReason[] = ['abuse', 'cheating', 'stalling', 'name', 'other'];

export type ModerationAction = 'block' | 'unblock' | 'report';

export function ModerationButtons({ isBlocked, onChoose }: { isBlocked?: boolean; onChoose: (moderation: ModerationAction) => void }): VNode {
  return (
    <>
      <Button icon={isBlocked ? 'check' : 'close'} onClick={() => onChoose(isBlocked ? 'unblock' : 'block')}>
        {t(isBlocked ? 'unblock' : 'blockPlayer')}
      </Button>
      <Button icon="warning" onClick={() => onChoose('report')}>
        {t('reportPlayer')}
      </Button>
    </>
  );
}

interface ModerationProps {
  moderation: ModerationAction;
  player: string;
  name: string;
  game: string | null;
  onClose: () => void;
}

export function ModerationDialog({ moderation, player, name, game, onClose }: ModerationProps): VNode {
  const [reason, setReason] = useState<ReportReason>('abuse');
  const [note, setNote] = useState('');
  if (moderation === 'block') {
    const block = async (): Promise<void> => {
      await api.block(player);
      announceChange();
      toast(t('blocked', { name }));
    };
    return (
      <ConfirmDialog title={t('blockTitle', { name })} confirmLabel={t('block')} danger onConfirm={() => void block().catch(showRefusal)} onClose={onClose}>
        <p>{t('blockHelp')}</p>
      </ConfirmDialog>
    );
  }
  if (moderation === 'unblock') {
    return (
      <ConfirmDialog title={name} confirmLabel={t('unblock')} onConfirm={() => void api.unblock(player).then(announceChange, showRefusal)} onClose={onClose}>
        <p>{t('unblockHelp')}</p>
      </ConfirmDialog>
    );
  }
  const report = async (): Promise<void> => {
    await api.report({ player, game, reason, note });
    onClose();
    toast(t('reported'));
  };
  return (
    <Dialog title={t('reportTitle', { name })} onClose={onClose}>
      <RequestForm action={t('sendReport')} send={report}>
        <label class="field">
          <span class="label">{t('reason')}</span>
          <select value={reason} onChange={(event) => setReason(REASONS[event.currentTarget.selectedIndex] ?? reason)}>
            {REASONS.map((value) => (
              <option key={value} value={value}>
                {t(value)}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          <span class="label">{t('reportNote')}</span>
          <textarea rows={3} maxLength={NOTE_CHARACTERS} dir={fieldDirection(note)} value={note} onInput={(event) => setNote(event.currentTarget.value)} />
        </label>
        <p class="muted">{t(game ? 'reportHelp' : 'reportProfileHelp')}</p>
      </RequestForm>
    </Dialog>
  );
}
