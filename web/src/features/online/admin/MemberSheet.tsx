import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isBot } from '../../../core/protocol/bots';
import type { Member, Role } from '../../../core/protocol/generated/wire';
import { isRefusal } from '../../../core/protocol/refusal';
import { Button, ConfirmDialog, copyText, Dialog, LinkButton, toast } from '../../../core/ui';
import { nameOf } from '../../../shared/remote-game/record';
import { t as accountText } from '../account/messages';
import { Code } from '../account/RecoveryCode';
import { t as common } from '../messages';
import { playerHref } from '../paths';
import { adminApi } from './api';
import { t } from './messages';
import { act, StaffForm } from './refusals';
import { Sanctions } from './Sanctions';
import { mayActOn, standingText } from './standing';

function RecoveryDialog({ member: { player }, onClose }: { member: Member; onClose: () => void }): VNode {
  const [code, setCode] = useState<string | undefined>(undefined);
  const name = nameOf(player);
  return (
    <Dialog title={accountText('newCode')} onClose={onClose}>
      {code ? (
        <>
          <p role="status">{t('codeHelp', { name })}</p>
          <Code code={code} />
          <Button kind="primary" icon="copy" onClick={() => void copyText(code)}>
            {accountText('copy')}
          </Button>
        </>
      ) : (
        <StaffForm action={accountText('makeCode')} danger send={async () => setCode((await adminApi.newRecoveryCode(player.id)).recoveryCode)}>
          <p>{t('codeCaution', { name })}</p>
          <p class="muted">{accountText('newCodeHelp')}</p>
        </StaffForm>
      )}
    </Dialog>
  );
}

/** What can be done about one member, by somebody of this `role`. */
export function MemberSheet({ chosen, role, onClose }: { chosen: Member; role: Role | null; onClose: () => void }): VNode {
  const [member, setMember] = useState(chosen);
  const [asking, setAsking] = useState<'moderator' | 'code' | undefined>(undefined);
  const { player } = member;
  const name = nameOf(player);
  const isRegistered = player.kind === 'registered';
  const mayAct = mayActOn(role, member);
  const asOwner = mayAct && role === 'owner' && isRegistered;
  const isModerator = member.role === 'moderator';
  const setModerator = (on: boolean): void =>
    act(adminApi.mark(player.id, 'moderator', on).then(setMember, (error: unknown) => (isRefusal(error, 'badRequest') ? toast(t('notForStaff'), { kind: 'warning' }) : Promise.reject(error))));
  const stopAsking = (): void => setAsking(undefined);
  return (
    <Dialog title={name} onClose={onClose}>
      <p role="status">
        <b>{standingText(member) || t(isRegistered ? 'role.member' : 'role.guest')}</b>
      </p>
      <div class="menu">
        {isRegistered && (
          <LinkButton icon="person" href={playerHref(name)}>
            {common('profileOf', { name })}
          </LinkButton>
        )}
        {mayAct && <Sanctions member={member} onChanged={setMember} />}
        {asOwner && !isBot(player) && (
          <Button icon="crown" onClick={() => (isModerator ? setModerator(false) : setAsking('moderator'))}>
            {t(isModerator ? 'dismiss' : 'appoint')}
          </Button>
        )}
        {asOwner && (
          <Button icon="restart" onClick={() => setAsking('code')}>
            {accountText('newCode')}
          </Button>
        )}
      </div>
      <small class="muted">{t(mayAct ? 'muteHelp' : 'notBelowYou')}</small>
      {asking === 'moderator' && (
        <ConfirmDialog title={t('appointTitle', { name })} confirmLabel={t('appoint')} onConfirm={() => setModerator(true)} onClose={stopAsking}>
          <p>{t('appointHelp')}</p>
        </ConfirmDialog>
      )}
      {asking === 'code' && <RecoveryDialog member={member} onClose={stopAsking} />}
    </Dialog>
  );
}
