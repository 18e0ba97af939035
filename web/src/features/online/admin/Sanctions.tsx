import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Member } from '../../../core/protocol/generated/wire';
import { Button, ConfirmDialog, toast } from '../../../core/ui';
import { nameOf } from '../../../shared/remote-game/record';
import { adminApi } from './api';
import { t } from './messages';
import { act } from './refusals';

/** The buttons to mute and to ban, or to undo either. */
export function Sanctions({ member, onChanged }: { member: Member; onChanged?: (member: Member) => void }): VNode {
  const [asking, setAsking] = useState(false);
  const { player, muted, banned } = member;
  const name = nameOf(player);
  const set = async (mark: 'mute' | 'ban', on: boolean): Promise<void> => {
    const changed = await adminApi.mark(player.id, mark, on);
    onChanged?.(changed);
    toast(t(on ? `done.${mark}` : `undone.${mark}`, { name }));
  };
  return (
    <>
      <Button icon="chat" onClick={() => act(set('mute', !muted))}>
        {t(muted ? 'unmute' : 'mute')}
      </Button>
      <Button icon={banned ? 'undo' : 'lock'} onClick={() => (banned ? act(set('ban', false)) : setAsking(true))}>
        {t(banned ? 'unban' : 'ban')}
      </Button>
      {asking && (
        <ConfirmDialog title={t('banTitle', { name })} confirmLabel={t('ban')} danger onConfirm={() => act(set('ban', true))} onClose={() => setAsking(false)}>
          <p>{t(player.kind === 'guest' ? 'banGuestHelp' : 'banHelp')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
