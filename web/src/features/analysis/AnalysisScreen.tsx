import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { href, useKept } from '../../core/router';
import { Empty, LinkButton, Screen } from '../../core/ui';
import { GameLoading } from '../../shared/game-view';
import { chosenVariant } from '../../shared/variant/chosen';
import { AnalysisView } from './AnalysisView';
import { siteGame, type SiteApi } from './explorer/site-source';
import { t } from './messages';
import { openStudy, type Opened } from './open';

export function AnalysisScreen({ query, site }: { query: URLSearchParams; site: SiteApi }): VNode {
  // Back finds the same study, at its move, whatever move the address names.
  const [opened, setOpened] = useKept<Opened | Error | undefined>('analysis', undefined);
  useLayoutEffect(() => {
    if (!opened || opened instanceof Error) void openStudy(query, (id) => siteGame(site, id)).then(setOpened, setOpened);
  }, [query]);
  if (!opened) return <GameLoading />;
  if (opened instanceof Error) {
    return (
      <Screen title={t('title')} back={href('/learn')}>
        <Empty icon="warning" title={t('cannotOpen')} text={opened.message}>
          <LinkButton kind="primary" href={href('/analysis', { variant: chosenVariant.value })}>
            {t('new')}
          </LinkButton>
          <LinkButton href={href('/analyses')}>{t('drafts')}</LinkButton>
        </Empty>
      </Screen>
    );
  }
  return <AnalysisView key={opened.study} {...opened} site={site} />;
}
