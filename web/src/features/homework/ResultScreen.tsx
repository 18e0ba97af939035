// What a pupil's link opens: it files the result, or says why it cannot.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { navigate } from '../../core/router';
import { Button, copyText, Empty, LinkButton, Loading, Screen, toast } from '../../core/ui';
import { LONGEST_PASTE } from './find-codes';
import { t } from './messages';
import { Missing } from './parts';
import { isFiled, outcomeText } from './PasteForm';
import { HOME, setPath } from './paths';
import { collect, type Collected } from './results';
import { countSolved } from './work';

export function ResultScreen({ code }: { code: string }): VNode {
  const [refused, setRefused] = useState<Collected | undefined>(undefined);
  useEffect(() => {
    const [collected = { outcome: 'cutOff', line: 1, excerpt: '' } as const] = collect(code.slice(0, LONGEST_PASTE));
    if (!isFiled(collected)) return setRefused(collected);
    toast(outcomeText(collected));
    navigate(setPath((collected as Collected).result!.setId), { query: { view: 'results' }, replace: true });
  }, [code]);
  if (!refused) return <Loading />;
  const { result } = refused;
  if (!result) return <Missing reason={outcomeText(refused)} />;
  return (
    <Screen title={t('title')} back={HOME}>
      <Empty icon="lesson" title={t('scoreOf', { name: result.name, solved: countSolved(result.marks), total: result.marks.length })} text={outcomeText(refused)}>
        <Button kind="primary" icon="copy" onClick={() => void copyText(refused.code!)}>
          {t('copyCode')}
        </Button>
        <LinkButton href={HOME}>{t('toHomework')}</LinkButton>
      </Empty>
    </Screen>
  );
}
