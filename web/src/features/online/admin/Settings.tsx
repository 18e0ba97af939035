import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SITE_NAME_CHARACTERS, WELCOME_CHARACTERS, type SiteSettings } from '../../../core/protocol/generated/wire';
import { address, href, returnTo } from '../../../core/router';
import { Card, Empty, fieldDirection, Switch, toast } from '../../../core/ui';
import { t as accountText } from '../account/messages';
import { announceChange } from '../news';
import { forgetSite } from '../site';
import { adminApi } from './api';
import type { Staff } from './Gate';
import { t } from './messages';
import { StaffForm } from './refusals';

export function Settings({ site }: Staff): VNode {
  // Only the edits are state, so that saving does not undo a change that was made on another device.
  const [edits, setEdits] = useState<Partial<SiteSettings>>({});
  if (site.role !== 'owner') return <Empty icon="lock" text={t('notYourRole')} />;
  const settings = { ...site.settings, ...edits };
  const edit = (fields: Partial<SiteSettings>): void => setEdits({ ...edits, ...fields });
  const save = async (): Promise<void> => {
    const here = address.peek();
    await adminApi.saveSettings(settings);
    forgetSite();
    announceChange();
    toast(t('saved'));
    if (address.peek() === here) returnTo(href('/admin'));
  };
  return (
    <Card>
      <StaffForm action={accountText('save')} send={save}>
        <label class="field">
          <span class="label">{t('siteName')}</span>
          <input maxLength={SITE_NAME_CHARACTERS} dir={fieldDirection(settings.name)} value={settings.name ?? ''} onInput={(event) => edit({ name: event.currentTarget.value })} />
        </label>
        <label class="field">
          <span class="label">{t('welcome')}</span>
          <textarea rows={6} maxLength={WELCOME_CHARACTERS} dir={fieldDirection(settings.welcome)} value={settings.welcome ?? ''} onInput={(event) => edit({ welcome: event.currentTarget.value })} />
        </label>
        <small class="muted">{t('welcomeHelp', { count: WELCOME_CHARACTERS })}</small>
        <Switch label={t('invitationOnly')} description={t('invitationOnlyHelp')} checked={settings.invitationOnly} onChange={(invitationOnly) => edit({ invitationOnly })} />
      </StaffForm>
    </Card>
  );
}
