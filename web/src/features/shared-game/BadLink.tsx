import type { VNode } from 'preact';
import { app } from '../../core/platform';
import { href } from '../../core/router';
import { Button, Empty, LinkButton, Screen } from '../../core/ui';
import type { LinkProblem } from '../../shared/game-link/envelope';
import { explain } from '../../shared/game-link/explain';
import { t } from './messages';

export function BadLink(refusal: LinkProblem): VNode {
  const { title, help } = explain(refusal);
  return (
    <Screen title={t('title')}>
      <Empty icon="link" title={title} text={help}>
        {refusal.problem === 'newer' && !app ? (
          <Button kind="primary" icon="restart" onClick={() => location.reload()}>
            {t('reload')}
          </Button>
        ) : (
          <LinkButton kind="primary" icon="paste" href={href('/import')}>
            {t('paste')}
          </LinkButton>
        )}
        <LinkButton href={href('/')}>{t('playInstead')}</LinkButton>
      </Empty>
    </Screen>
  );
}
