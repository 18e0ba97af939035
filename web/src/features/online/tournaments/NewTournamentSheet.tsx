import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DAYS_A_MOVE, ROUND_ROBIN_PLAYERS, START_WITHIN_DAYS, SWISS_ROUNDS, TOURNAMENT_NAME_CHARACTERS, type Account, type TournamentTerms } from '../../../core/protocol/generated/wire';
import { isRefusal } from '../../../core/protocol/refusal';
import { navigate } from '../../../core/router';
import { Button, Dialog, fieldDirection, Segmented, Switch } from '../../../core/ui';
import { AsyncForm } from '../../../core/ui/AsyncForm';
import { chat, onlinePlay } from '../../../shared/limits';
import { ClockChoice } from '../../../shared/new-game/Choices';
import { tableText } from '../../../shared/tournament';
import { chosenVariant } from '../../../shared/variant/chosen';
import { VariantChoice } from '../../../shared/variant/VariantChoice';
import { t as challengeText } from '../challenges/messages';
import { RatedSwitch } from '../parts';
import { tournamentPath } from '../paths';
import { useSite } from '../site';
import { tournamentApi } from './api';
import { firstChoices, PAUSES_SECONDS, readStart, suggestedStart, toTerms, type Choices } from './choices';
import { t } from './messages';
import { playTimeWarning } from './play-time';
import { describeTournamentRefusal, perform } from './refusals';
import { Select } from './Select';
import './tournaments.css';

const SYSTEMS = ['swiss', 'roundRobin', 'doubleRoundRobin'] as const;
const ROUNDS = Array.from({ length: SWISS_ROUNDS }, (_, index) => index + 1);
const SCORINGS = [{ value: 1, label: '1 · ½ · 0' }, { value: 2, label: '2 · 1 · 0' }];
/** A round robin's length is not known before its players are. This is that of six. */
const ROUND_ROBIN_ROUNDS = { roundRobin: 5, doubleRoundRobin: 10 };

const pauseText = (seconds: number): string => (seconds < 60 ? t('form.seconds', { count: seconds }) : t('form.minutes', { count: seconds / 60 }));

interface FieldsProps {
  choices: Choices;
  change: (fields: Partial<Choices>) => void;
}

function PlayFields({ choices: { days, time, system, rounds }, change }: FieldsProps): VNode {
  const paces = [{ value: 0, label: challengeText('live') }, ...DAYS_A_MOVE.map((value) => ({ value, label: String(value) }))];
  return (
    <>
      <VariantChoice />
      <Segmented<number> label={challengeText('pace')} choices={paces} value={days ?? 0} onChange={(pace) => change({ days: pace || null })} />
      {!days && <ClockChoice value={time} onChange={(chosen) => change({ time: chosen })} />}
      <div class="event-fields">
        <Select label={t('form.system')} values={SYSTEMS} value={system} text={(value) => tableText(`system.${value}`)} onChange={(chosen) => change({ system: chosen })} />
        {system === 'swiss' && <Select label={t('form.rounds')} values={ROUNDS} value={rounds} text={String} onChange={(chosen) => change({ rounds: chosen })} />}
        <small class="muted">{t(`form.about.${system}`, { most: ROUND_ROBIN_PLAYERS })}</small>
      </div>
    </>
  );
}

function RareFields({ me, choices, change }: FieldsProps & { me: Account }): VNode {
  const [shown, setShown] = useState(false);
  if (!shown) {
    return (
      <Button kind="quiet" icon="settings" onClick={() => setShown(true)}>
        {t('form.more')}
      </Button>
    );
  }
  return (
    <>
      <RatedSwitch me={me} checked={choices.rated} onChange={(rated) => change({ rated })} />
      <Segmented label={t('form.scoring')} choices={SCORINGS} value={choices.pointsForWin} onChange={(pointsForWin) => change({ pointsForWin })} />
      {!choices.days && <Select label={t('form.pause')} values={PAUSES_SECONDS} value={choices.pauseSeconds} text={pauseText} onChange={(pauseSeconds) => change({ pauseSeconds })} />}
    </>
  );
}

/** Makes a tournament, and opens its screen. `last` has the terms of the host's last one. */
export function NewTournamentSheet({ me, last, onClose }: { me: Account; last: TournamentTerms | undefined; onClose: () => void }): VNode {
  const [choices, setChoices] = useState(() => firstChoices(last));
  const [name, setName] = useState('');
  const [start, setStart] = useState<string | undefined>(undefined);
  const [plays, setPlays] = useState(true);
  const change = (fields: Partial<Choices>): void => setChoices({ ...choices, ...fields });
  const isMuted = useSite(me).value?.muted;
  const [mayName, mayOpen] = [chat.value === 'on' && !isMuted, onlinePlay.value === 'on'];
  const terms = toTerms({ ...choices, open: choices.open && mayOpen }, chosenVariant.value);
  const readStartsAt = (): number | null | undefined => (start === undefined ? null : readStart(start, Date.now()));
  const warning = plays && playTimeWarning(terms, choices.system === 'swiss' ? choices.rounds : ROUND_ROBIN_ROUNDS[choices.system], readStartsAt() ?? null);

  const submit = async (): Promise<string | undefined> => {
    const [startsAt, badTime] = [readStartsAt(), t('form.badTime', { days: START_WITHIN_DAYS })];
    if (startsAt === undefined) return badTime;
    try {
      const { id } = await tournamentApi.create({ name: (mayName && name.trim()) || null, terms, startsAt });
      if (plays) await perform(tournamentApi.enter(id));
      onClose();
      navigate(tournamentPath(id));
      return undefined;
    } catch (error) {
      // The device's clock may be wrong.
      return startsAt && isRefusal(error, 'badRequest') ? badTime : describeTournamentRefusal(error);
    }
  };
  const starts = (['byHand', 'atTime'] as const).map((value) => ({ value, label: t(`form.${value}`) }));
  return (
    <Dialog title={t('new')} onClose={onClose}>
      <AsyncForm action={t('form.create')} onSubmit={submit}>
        {mayName && (
          <label class="field">
            <span class="label">{t('form.name')}</span>
            <input maxLength={TOURNAMENT_NAME_CHARACTERS} autocomplete="off" dir={fieldDirection(name)} value={name} onInput={(event) => setName(event.currentTarget.value)} />
          </label>
        )}
        <PlayFields choices={choices} change={change} />
        <Segmented label={t('form.start')} choices={starts} value={start === undefined ? 'byHand' : 'atTime'} onChange={(how) => setStart(how === 'atTime' ? suggestedStart(Date.now()) : undefined)} />
        {start !== undefined && (
          <label class="field">
            <span class="label">{t('form.time')}</span>
            <input type="datetime-local" value={start} onInput={(event) => setStart(event.currentTarget.value)} />
          </label>
        )}
        <div>
          <Switch label={t('form.open')} description={t(terms.open ? 'form.openHelp' : 'form.codeHelp')} checked={terms.open} disabled={!mayOpen} onChange={(open) => change({ open })} />
          <Switch label={t('form.plays')} description={warning || undefined} checked={plays} onChange={setPlays} />
        </div>
        <RareFields me={me} choices={choices} change={change} />
      </AsyncForm>
    </Dialog>
  );
}
