// What a set's link opens: who is solving, their tasks, and the result to send back.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { linkTo } from '../../core/platform';
import { href, returnTo, useKeptFrom } from '../../core/router';
import { Button, ConfirmDialog, Dialog, IconButton, LinkButton, Row, Rows, Screen, Tray, UserText } from '../../core/ui';
import { isChild } from '../../shared/limits';
import { QrCode } from '../../shared/qr-code/QrCode';
import { copy } from '../../shared/share/deliver';
import { SendLink } from '../../shared/share/SendLink';
import { goalText, titleOf } from './labels';
import { t } from './messages';
import { NameForm } from './NameForm';
import { linksTravel, MarkSign, Missing, StorageWarning, TaskPicture } from './parts';
import { HOME, resultPath, solvePath } from './paths';
import { PrintView } from './PrintView';
import type { WorkRecord } from './records';
import { writeResultCode } from './result-code';
import { readSetCode } from './set-code';
import { SolveView } from './SolveView';
import { changeCount, setStore, workStore } from './store';
import { choosePupil, countSolved, currentPupil, isFinished, keepSet, markOf, namePupil, nextOpenTask, pupilsOf, resultOf, shortName, type OpenedSet, type Pupil } from './work';

interface WorkProps {
  set: OpenedSet;
  record: WorkRecord | undefined;
  pupil: Pupil;
}

function ResultSheet({ set, record, pupil, onClose }: WorkProps & { onClose: () => void }): VNode {
  const result = resultOf(set, record, isChild.value ? { ...pupil, name: shortName(pupil.name) } : pupil);
  const code = writeResultCode(result);
  const link = linkTo(href(resultPath(code)));
  const score = t('scoreOf', { name: result.name, solved: countSolved(result.marks), total: set.tasks.length });
  return (
    <Dialog title={t('pupil.send')} onClose={onClose}>
      <h3>{score}</h3>
      <SendLink title={score} link={link} note={t(nextOpenTask(set, record, pupil) === undefined ? 'pupil.sendHelp' : 'pupil.sendEarly')} />
      <div class="homework-code">
        <code dir="ltr">{code}</code>
        <IconButton class="button-secondary" icon="copy" label={t('copyCode')} onClick={() => void copy(code, t('codeCopied'))} />
      </div>
      {linksTravel() && (
        <div class="homework-qr homework-qr-small">
          <QrCode text={link} label={t('pupil.qr')} />
        </div>
      )}
    </Dialog>
  );
}

function PupilsSheet({ set, record, pupil, onClose }: WorkProps & { onClose: () => void }): VNode {
  const others = pupilsOf(record).filter(({ id }) => id !== pupil.id);
  const choose = (chosen: Pupil): void => {
    choosePupil(set, chosen);
    onClose();
  };
  const giveName = (name: string, id?: string): Pupil | undefined => {
    const namesake = namePupil(set, name, id);
    if (!namesake) onClose();
    return namesake;
  };
  return (
    <Dialog title={t('pupil.who')} onClose={onClose}>
      {others.map((other) => (
        <Button key={other.id} icon="person" onClick={() => choose(other)}>
          <UserText text={other.name} />
        </Button>
      ))}
      <NameForm label={t('pupil.another')} action={t('pupil.begin')} primary onName={giveName} onChoose={choose} />
      <NameForm label={t('pupil.correct')} name={pupil.name} action={t('save')} onName={(name) => giveName(name, pupil.id)} onChoose={choose} />
    </Dialog>
  );
}

function Progress(props: WorkProps): VNode {
  const { set, record, pupil } = props;
  const [sheet, setSheet] = useState<'result' | 'pupils' | undefined>(undefined);
  const close = (): void => setSheet(undefined);
  const taskHref = (index: number): string => href(solvePath(set.code, index), { pupil: pupil.id });
  const done = set.tasks.filter((task) => isFinished(record, pupil, task)).length;
  const next = nextOpenTask(set, record, pupil);
  // Back from the last task, the list may be scrolled away from the one thing that is left to do.
  const [unfinished, setUnfinished] = useKeptFrom('unfinished', () => next !== undefined);
  useEffect(() => {
    if (unfinished && next === undefined) setSheet('result');
    setUnfinished(next !== undefined);
  }, []);
  return (
    <>
      <Tray>
        <div class="homework-pupil">
          <h2><UserText text={pupil.name} /></h2>
          <Button kind="quiet" icon="people" onClick={() => setSheet('pupils')}>
            {t('pupil.notYou')}
          </Button>
        </div>
        <div class="homework-steps">
          {set.tasks.map((task, index) => (
            <span key={index} data-done={String(isFinished(record, pupil, task))} />
          ))}
        </div>
        <p>{next === undefined ? t('pupil.allDone') : t('doneOf', { done, total: set.tasks.length })}</p>
        <div class="homework-buttons">
          {next !== undefined && (
            <LinkButton kind="primary" icon="play" href={taskHref(next)}>
              {t(done > 0 ? 'pupil.goOn' : 'pupil.first')}
            </LinkButton>
          )}
          {set.tasks.some((task) => markOf(record, pupil, task) !== 'untried') && (
            <Button kind={next === undefined ? 'primary' : 'secondary'} icon="share" onClick={() => setSheet('result')}>
              {t('pupil.send')}
            </Button>
          )}
        </div>
      </Tray>
      <Rows>
        {set.tasks.map((task, index) => {
          const mark = markOf(record, pupil, task);
          const detail = (
            <>
              {task.text && <UserText class="homework-text" text={task.text} />}
              <span class="homework-verdict">
                <MarkSign mark={mark} /> {t(`mark.${mark}`)}
              </span>
            </>
          );
          return <Row key={index} picture={<TaskPicture task={task} />} title={t('numbered', { number: index + 1, text: goalText(task) })} detail={detail} href={taskHref(index)} />;
        })}
      </Rows>
      {sheet === 'result' && <ResultSheet {...props} onClose={close} />}
      {sheet === 'pupils' && <PupilsSheet {...props} onClose={close} />}
    </>
  );
}

function Work({ set, task: taskNumber, query }: { set: OpenedSet; task?: string; query: URLSearchParams }): VNode {
  const record = useMemo(() => workStore.read(set.id), [set, changeCount.value]);
  const [removing, setRemoving] = useState(false);
  // A teacher's look at their own set is not work to be done.
  useEffect(() => void ((record || !setStore.read(set.id)) && keepSet(set)), [set]);
  // The address names the pupil, so that a change of pupil in another tab cannot give this task to somebody else.
  const solver = pupilsOf(record).find(({ id }) => id === query.get('pupil'));
  const index = Number(taskNumber) - 1;
  if (solver && set.tasks[index]) return <SolveView set={set} record={record} pupil={solver} index={index} />;

  const pupil = currentPupil(record);
  const remove = (): void => {
    workStore.delete(set.id);
    returnTo(HOME);
  };
  return (
    <Screen title={titleOf(set)} back={HOME} actions={record && <IconButton icon="trash" label={t('pupil.remove')} onClick={() => setRemoving(true)} />}>
      <StorageWarning />
      {pupil ? (
        <Progress set={set} record={record} pupil={pupil} />
      ) : (
        <Tray title={t('pupil.welcome', { count: set.tasks.length })}>
          <div class="homework-preview">
            {set.tasks.slice(0, 3).map((task, at) => (
              <TaskPicture key={at} task={task} />
            ))}
          </div>
          <NameForm label={t('pupil.name')} action={t('pupil.begin')} primary onName={(name) => namePupil(set, name)} onChoose={(chosen) => choosePupil(set, chosen)} />
        </Tray>
      )}
      {removing && (
        <ConfirmDialog title={t('pupil.removeTitle')} confirmLabel={t('pupil.remove')} danger onConfirm={remove} onClose={() => setRemoving(false)}>
          <p>{t('pupil.removeHelp')}</p>
        </ConfirmDialog>
      )}
    </Screen>
  );
}

export function PupilScreen({ code, task, query }: { code: string; task?: string; query: URLSearchParams }): VNode {
  const set = useMemo(() => readSetCode(code), [code]);
  if ('problem' in set) return <Missing reason={t(`link.${set.problem}`, { cause: 'cause' in set ? set.cause : '' })} />;
  return query.get('view') === 'print' ? <PrintView set={set} back={HOME} /> : <Work set={set} task={task} query={query} />;
}
