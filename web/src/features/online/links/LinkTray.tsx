import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Account } from '../../../core/protocol/generated/wire';
import { describeRefusal } from '../../../core/protocol/refusal';
import { Tray } from '../../../core/ui';
import { Beacon } from '../../../shared/invitation/Beacon';
import { QrCode } from '../../../shared/qr-code/QrCode';
import { LinkButtons } from './LinkButtons';
import { LocalOnly } from './LocalOnly';
import { t } from './messages';
import { lastNickname, mayHaveNickname, sendNickname } from './nickname';
import { NicknameField } from './NicknameField';
import './links.css';

/** It is sent when the field is left, and an invitation that is already open shows it. */
function HostNickname({ me }: { me: Account }): VNode {
  const [typed, setTyped] = useState(lastNickname);
  const [outcome, setOutcome] = useState<{ error?: unknown } | undefined>(undefined);
  const send = (): void => void sendNickname(me, typed).then(() => setOutcome({}), (error: unknown) => setOutcome({ error }));
  const edit = (next: string): void => {
    setTyped(next);
    setOutcome(undefined);
  };
  return (
    <div>
      <NicknameField value={typed} onInput={edit} onDone={send} />
      <small class={outcome?.error ? 'error' : 'muted'} role="status">
        {outcome?.error ? describeRefusal(outcome.error) : t(outcome ? 'nicknameSaved' : 'nicknameHelp')}
      </small>
    </div>
  );
}

interface LinkTrayProps {
  /** With it, a guest is asked for a nickname. */
  me?: Account;
  title: string;
  terms: string;
  link: string;
  /** Whether only this computer can open the link. */
  local: boolean;
  /** Shown beside the QR code. */
  children: ComponentChildren;
}

/** Every way for a host to pass on the link to a room, a challenge or a tournament. */
export function LinkTray({ me, title, terms, link, local, children }: LinkTrayProps): VNode {
  return (
    <>
      <Tray class="invite-hosting">
        <header>
          <Beacon icon="people" />
          <div>
            <h2>{title}</h2>
            <small class="muted">{terms}</small>
          </div>
        </header>
        <QrCode text={link} label={t('qr')} />
        <div>{children}</div>
        <div class="stack">
          {me && mayHaveNickname(me) && <HostNickname me={me} />}
          <LinkButtons link={link} />
          <input class="input" dir="ltr" readOnly aria-label={t('link')} value={link} onFocus={(event) => event.currentTarget.select()} />
        </div>
      </Tray>
      {local && <LocalOnly />}
    </>
  );
}
