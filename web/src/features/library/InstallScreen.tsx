import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { defineMessages } from '../../core/i18n';
import { iosPlace } from '../../core/pwa/install';
import { href, navigate } from '../../core/router';
import { Card, LinkButton, Screen } from '../../core/ui';
import english from '../../locales/en/install.json';
import { listGames } from '../../shared/saved-games/games';
import { DownloadButton, RestoreButton, type BackupProps } from './BackupButtons';
import './install.css';

const t = defineMessages('install', english);

function InBrowser({ sections }: BackupProps): VNode {
  const [hasGames, setHasGames] = useState<boolean | undefined>(undefined);
  useEffect(() => void listGames().then(({ games }) => setHasGames(games.length > 0)), []);
  return (
    <Screen title={t('title')}>
      <p>{t('why')}</p>
      {hasGames !== undefined && (
        <Card>
          <ol class="install-steps">
            {hasGames && (
              <li>
                {t('save')}
                <DownloadButton sections={sections} />
              </li>
            )}
            <li>{t('add')}</li>
            <li>{t(hasGames ? 'open' : 'openEmpty')}</li>
          </ol>
        </Card>
      )}
      <p class="muted">{t('parental')}</p>
    </Screen>
  );
}

function OnHomeScreen({ sections }: BackupProps): VNode {
  return (
    <Screen title={t('bringTitle')}>
      <Card>
        <ol class="install-steps">
          <li>{t('saveInBrowser')}</li>
          <li>
            {t('choose')}
            <RestoreButton sections={sections} />
          </li>
        </ol>
      </Card>
      <Card>
        <p>{t('parental')}</p>
        <LinkButton icon="lock" href={href('/parental')}>
          {t('setControls')}
        </LinkButton>
      </Card>
    </Screen>
  );
}

/** How to install on an iPhone or iPad. The installed app shares no storage with the browser, so a backup carries the games across. */
export function InstallScreen({ sections }: BackupProps): VNode | null {
  const place = iosPlace();
  useEffect(() => {
    if (!place) navigate('/', { replace: true });
  }, []);
  if (!place) return null;
  return place === 'browser' ? <InBrowser sections={sections} /> : <OnHomeScreen sections={sections} />;
}
