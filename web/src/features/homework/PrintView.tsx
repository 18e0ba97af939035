// The sheet of diagrams, and the answers on a page of their own.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { app, linkTo } from '../../core/platform';
import { href, useKept } from '../../core/router';
import { variantName } from '../../core/rules';
import { Button, Screen, Segmented, Switch, UserText } from '../../core/ui';
import { QrCode } from '../../shared/qr-code/QrCode';
import { SendLink } from '../../shared/share/SendLink';
import { Diagram } from './Diagram';
import { goalText, lineText, titleOf } from './labels';
import { t } from './messages';
import { linksTravel } from './parts';
import { pupilPath } from './paths';
import { fitsQr } from './qr';
import { writeSetCode } from './set-code';
import type { HomeworkSet } from './task';
import '../../shared/share/print.css';
import './print.css';

const PARTS = ['both', 'tasks', 'answers'] as const;

function Tasks({ set, link }: { set: HomeworkSet; link: string | undefined }): VNode {
  const games = [...new Set(set.tasks.map(({ variant }) => variantName(variant)))];
  return (
    <section class="homework-page">
      <header>
        <h2 dir="auto">{titleOf(set)}</h2>
        {games.length === 1 && <p>{games[0]}</p>}
        <p class="homework-name">{t('print.name')}</p>
      </header>
      <div class="homework-figures">
        {set.tasks.map((task, index) => (
          <figure key={index}>
            <Diagram task={task} label={t('taskNumber', { number: index + 1 })} />
            <figcaption>
              <b>{t('numbered', { number: index + 1, text: goalText(task) })}</b>
              {games.length > 1 && <span>{variantName(task.variant)}</span>}
              {task.text && <UserText class="homework-text" text={task.text} />}
            </figcaption>
          </figure>
        ))}
        {link && (
          <div class="homework-scan">
            <QrCode text={link} label={t('out.qr')} />
            <p>{t('print.scan')}</p>
          </div>
        )}
      </div>
    </section>
  );
}

function Answers({ set }: { set: HomeworkSet }): VNode {
  return (
    <section class="homework-page">
      <header>
        <h2 dir="auto">{titleOf(set)}</h2>
        <p>{t('print.answers')}</p>
      </header>
      <ol class="homework-answers">
        {set.tasks.map((task, index) => (
          <li key={index}>
            <b>{t('taskNumber', { number: index + 1 })}</b>
            {task.lines.map((line, at) => (
              <p key={at}>
                {at > 0 && <i>{t('print.or')} </i>}
                <bdi dir="ltr">{lineText(task, line)}</bdi>
              </p>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function PrintView({ set, back }: { set: HomeworkSet; back: string }): VNode {
  const [part, setPart] = useKept<(typeof PARTS)[number]>('part', 'both');
  const [withQr, setWithQr] = useKept('qr', true);
  const code = useMemo(() => writeSetCode(set), [set]);
  const link = code && linkTo(href(pupilPath(code)));
  const qrLink = link && fitsQr(link) && linksTravel() ? link : undefined;
  // The phone app's web view cannot print, so it passes the sheet on to a browser.
  const fromApp = code && app?.server ? <SendLink title={titleOf(set)} link={linkTo(href(pupilPath(code), { view: 'print' }))} note={t('print.fromApp')} /> : <p>{t('print.notInApp')}</p>;
  return (
    <Screen title={t('print.title')} back={back} class="printable homework-print">
      <div class="stack homework-controls">
        <Segmented label={t('print.what')} hideLabel choices={PARTS.map((value) => ({ value, label: t(`print.${value}`) }))} value={part} onChange={setPart} />
        {qrLink && part !== 'answers' && <Switch label={t('print.withQr')} checked={withQr} onChange={setWithQr} />}
        {app ? (
          fromApp
        ) : (
          <Button kind="primary" icon="print" onClick={() => print()}>
            {t('print.action')}
          </Button>
        )}
      </div>
      {part !== 'answers' && <Tasks set={set} link={withQr ? qrLink : undefined} />}
      {part !== 'tasks' && <Answers set={set} />}
    </Screen>
  );
}
