import type { VNode } from 'preact';
import type { Variant } from '../../core/rules';
import { Button } from '../../core/ui';
import { FullRules } from './FullRules';
import { t } from './messages';
import { OneMinute } from './OneMinute';

/** What the rules sheet holds. */
export function RulesGuide({ variant, onDone }: { variant: Variant; onDone: () => void }): VNode {
  return (
    <>
      <h2>{t('oneMinute')}</h2>
      <OneMinute variant={variant} />
      <h2 class="rules-more">{t('inFull')}</h2>
      <FullRules variant={variant} />
      {/* Always in reach, since a clock may be running behind the sheet. */}
      <div class="dialog-actions dialog-foot">
        <Button kind="primary" icon="check" onClick={onDone}>
          {t('gotIt')}
        </Button>
      </div>
    </>
  );
}
