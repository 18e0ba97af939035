import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SiteSettings } from '../../core/protocol/generated/wire';
import { Button, Card } from '../../core/ui';
import { t } from './site-messages';
import './welcome.css';

/** More than about three lines of a phone. */
const isLong = (text: string): boolean => text.length > 160 || text.split('\n').length > 3;

/** The site's name and welcome text. With `brief`, a long text is folded, so that it does not push the games out of sight. */
export function Welcome({ settings: { name, welcome }, brief }: { settings: SiteSettings; brief?: boolean }): VNode | null {
  const [opened, setOpened] = useState(false);
  if (!name && !welcome) return null;
  const folds = brief && isLong(welcome ?? '');
  return (
    <Card title={name ?? undefined} class="welcome">
      {welcome && (
        <p dir="auto" class={folds && !opened ? 'welcome-folded' : undefined}>
          {welcome}
        </p>
      )}
      {folds && (
        <Button kind="quiet" onClick={() => setOpened(!opened)}>
          {t(opened ? 'less' : 'more')}
        </Button>
      )}
    </Card>
  );
}
