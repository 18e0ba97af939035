import type { VNode } from 'preact';
import { Button, RetryByReload } from '../../../core/ui';
import { coachText } from '../../../shared/study/messages';
import type { SourceError } from './answer';

export function Failure({ error, onRetry }: { error: SourceError; onRetry: () => void }): VNode {
  return (
    <div class="explorer-message">
      <p role="alert">{error.message}</p>
      {error.remedy === 'retry' && <Button onClick={onRetry}>{coachText('retry')}</Button>}
      {error.remedy === 'reload' && <RetryByReload />}
    </div>
  );
}
