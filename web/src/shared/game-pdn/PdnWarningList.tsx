import type { VNode } from 'preact';
import { describeWarning, type PdnWarnings } from '../../core/pdn';
import { t } from './messages';
import './pdn-warnings.css';

/** What the reader passed over or doubted. Nothing if there was none. */
export function PdnWarningList({ warnings: { shown, leftOut } }: { warnings: PdnWarnings }): VNode | null {
  if (shown.length === 0) return null;
  return (
    <section class="pdn-warnings" aria-label={t('check')}>
      <strong>{t('check')}</strong>
      <ul>
        {shown.map((warning, index) => (
          <li key={index}>{describeWarning(warning)}</li>
        ))}
      </ul>
      {leftOut > 0 && <p>{t('moreWarnings', { count: leftOut })}</p>}
    </section>
  );
}
