import { toast } from '../../core/ui';
import { t } from './messages';

export function warnOfStorage(): void {
  toast(t('storageFailed'), { kind: 'warning' });
}
