import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href, navigate } from '../../../core/router';
import { Button, Card, LinkButton } from '../../../core/ui';
import { ownRooms } from '../activity';
import { Row, settingsText } from '../parts';
import { roomPath } from '../paths';
import { t } from './messages';

export function Friends(): VNode {
  const [typed, setTyped] = useState('');
  // A whole link may be pasted.
  const code = typed.replace(/.*\//, '').replaceAll(/[\s-]/g, '').replaceAll(/[İı]/g, 'I').toUpperCase();
  const join = (event: Event): void => {
    event.preventDefault();
    if (code) navigate(roomPath(code));
  };
  return (
    <Card title={t('friend')}>
      {ownRooms.value.length > 0 && (
        <ul class="online-list">
          {ownRooms.value.map((room) => (
            <Row key={room.code} href={href(roomPath(room.code))} title={t('roomWaits', { code: room.code })} detail={settingsText(room.settings.game)} />
          ))}
        </ul>
      )}
      <LinkButton kind="primary" icon="people" href={href('/online/new')}>
        {t('createRoom')}
      </LinkButton>
      <form class="lobby-code" onSubmit={join}>
        <input
          class="input"
          aria-label={t('code')}
          placeholder={t('code')}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          required
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button type="submit">{t('join')}</Button>
      </form>
    </Card>
  );
}
