import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { href, navigate } from '../../core/router';
import { Button, LinkButton } from '../../core/ui';
import { LONGEST_PASTE } from './find-codes';
import { titleOf } from './labels';
import { t } from './messages';
import { pupilPath, setPath } from './paths';
import { collect, MOST_CODES, type Collected } from './results';
import { pastedSetCode } from './set-code';
import { readSet } from './sets';
import { submitting } from './TextField';

const MOST_FAULTS_SHOWN = 20;

export const isFiled = ({ outcome }: Collected): boolean => outcome === 'added' || outcome === 'updated' || outcome === 'known';

/** What became of a code, in a sentence. */
export const outcomeText = ({ outcome, result }: Collected): string => t(`outcome.${outcome}`, { name: result?.name ?? '', limit: MOST_CODES });

function Report({ collected, setId }: { collected: Collected[]; setId?: string }): VNode {
  const [filed, faults] = [collected.filter(isFiled), collected.filter((one) => !isFiled(one))];
  const count = (outcome: Collected['outcome']): number => filed.filter((one) => one.outcome === outcome).length;
  const others = [...new Set(filed.map(({ result }) => result!.setId))].flatMap((id) => (id === setId ? [] : (readSet(id) ?? [])));
  return (
    <>
      {filed.length > 0 && <p>{t('paste.report', { added: count('added'), updated: count('updated'), known: count('known') })}</p>}
      {others.map((set) => (
        <LinkButton key={set.id} icon="chart" href={href(setPath(set.id), { view: 'results' })}>
          {t('paste.filedUnder', { count: filed.filter(({ result }) => result!.setId === set.id).length, title: titleOf(set) })}
        </LinkButton>
      ))}
      {faults.slice(0, MOST_FAULTS_SHOWN).map((fault, index) => (
        <p key={index} class="error">
          {t('paste.fault', { line: fault.line, code: fault.excerpt, fault: outcomeText(fault) })}
        </p>
      ))}
      {faults.length > MOST_FAULTS_SHOWN && <p class="error">{t('paste.moreFaults', { count: faults.length - MOST_FAULTS_SHOWN })}</p>}
    </>
  );
}

/** Takes result codes for any set. Away from a set's own results, it also opens a link to a set. */
export function PasteForm({ label, action, setId }: { label: string; action: string; setId?: string }): VNode {
  const [text, setText] = useState('');
  const [report, setReport] = useState<Collected[] | string>([]);
  const reportBox = useRef<HTMLDivElement | null>(null);
  // Under a table of results on a phone, the codes that were refused would be out of sight.
  useEffect(() => void (report.length > 0 && reportBox.current?.scrollIntoView({ block: 'nearest' })), [report]);
  const read = (): void => {
    if (text.length > LONGEST_PASTE) return setReport(t('paste.tooLong', { limit: LONGEST_PASTE }));
    const collected = collect(text);
    const link = collected.some(({ result }) => result) ? undefined : pastedSetCode(text);
    if (link && !setId) return navigate(pupilPath(link));
    setReport(collected.length > 0 ? collected : t(link ? 'paste.isSet' : 'paste.nothing'));
    // With a fault, the text stays to be mended.
    if (collected.length > 0 && collected.every(isFiled)) setText('');
  };
  return (
    <form class="stack" onSubmit={submitting(read)}>
      <label class="field">
        <span class="label">{label}</span>
        <textarea dir="ltr" rows={3} spellcheck={false} autocapitalize="off" autocomplete="off" value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <Button type="submit" icon="paste" disabled={!text.trim()}>
        {action}
      </Button>
      <div ref={reportBox} class="stack homework-report" role="status">
        {typeof report === 'string' ? <p class="error">{report}</p> : <Report collected={report} setId={setId} />}
      </div>
    </form>
  );
}
