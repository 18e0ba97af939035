import type { VNode } from 'preact';
import { MINUTE_MS } from '../../core/time';
import { Button, Card, Segmented, Switch, toast } from '../../core/ui';
import { CHAT, changeLock, ONLINE_PLAY, type Hours, type Lock, type Rules } from '../../shared/limits/lock';
import { limitsText } from '../../shared/limits/messages';
import { localTime } from '../../shared/limits/schedule';
import { deviceTime, deviceTimeDiffers, trustedNow } from '../../shared/limits/trusted-time';
import { allowance, usedTodayMs } from '../../shared/limits/usage';
import { durationText, t, timeOfDayText } from './messages';

const DAILY_MINUTES = [10, 15, 20, 30, 45, 60, 90, 120, 180, 240];
const EXTRA_MINUTES = [10, 20, 30, 60];
const FIRST_HOURS: Hours = { from: 8 * 60, to: 20 * 60 };

/** Changes the lock, or tells the parent that it could not. */
function applyChange(change: Partial<Lock>): void {
  if (!changeLock(change)) toast(t('notStored'), { kind: 'warning' });
}

/** A new time rule also ends any extra time, which would hide its effect. */
function changeTimeRules(lock: Lock, change: Partial<Rules>): void {
  applyChange({ rules: { ...lock.rules, ...change }, freeUntil: undefined });
}

function TimeField(props: { label: string; minutes: number; onChange: (minutes: number) => void }): VNode {
  return (
    <label class="field">
      <span class="label">{props.label}</span>
      <input
        type="time"
        required
        defaultValue={new Date(props.minutes * MINUTE_MS).toISOString().slice(11, 16)}
        onChange={({ currentTarget: field }) => field.value && props.onChange(field.valueAsNumber / MINUTE_MS)}
      />
    </label>
  );
}

function HoursFields({ hours, onChange }: { hours: Hours; onChange: (hours: Hours) => void }): VNode {
  return (
    <>
      <div class="parental-pair">
        <TimeField label={t('from')} minutes={hours.from} onChange={(from) => onChange({ ...hours, from })} />
        <TimeField label={t('to')} minutes={hours.to} onChange={(to) => onChange({ ...hours, to })} />
      </div>
      {hours.from === hours.to && <p class="error">{t('sameHours')}</p>}
    </>
  );
}

function PlayedToday({ limit }: { limit: number | undefined }): VNode {
  const minutes = Math.round(usedTodayMs.value / MINUTE_MS);
  return (
    <label class="parental-used">
      {t('playedToday', { time: durationText(minutes) })}
      {limit !== undefined && <progress value={minutes} max={limit} />}
    </label>
  );
}

export function ClockNotice({ lock }: { lock: Lock }): VNode {
  const minutes = localTime(trustedNow(), lock.timeZone).msOfDay / MINUTE_MS;
  return <p class="parental-notice">{t('clockDiffers', { time: timeOfDayText(minutes) })}</p>;
}

export function MoreTimeButtons(): VNode {
  const { leftMs } = allowance.value;
  return (
    <>
      {EXTRA_MINUTES.map((minutes) => (
        <Button key={minutes} disabled={minutes * MINUTE_MS <= leftMs} onClick={() => applyChange({ freeUntil: trustedNow() + minutes * MINUTE_MS })}>
          {durationText(minutes)}
        </Button>
      ))}
    </>
  );
}

/** For a game that the time left cannot hold, which would otherwise take a lasting change of the rules. */
export function MoreTimeCard(): VNode | null {
  const { leftMs } = allowance.value;
  if (leftMs === Infinity) return null;
  return (
    <Card title={t('moreTime')}>
      <p>{t('timeLeft', { time: durationText(Math.ceil(leftMs / MINUTE_MS)) })}</p>
      <div class="parental-pair">
        <MoreTimeButtons />
      </div>
      <p class="muted parental-small">{t('moreTimeHelp')}</p>
    </Card>
  );
}

export function TimeCard({ lock }: { lock: Lock }): VNode {
  const { dailyMinutes, hours } = lock.rules;
  const setHours = (next: Hours | undefined): void => changeTimeRules(lock, { hours: next });
  return (
    <Card title={t('playTime')}>
      {deviceTimeDiffers() && (
        <>
          <ClockNotice lock={lock} />
          <Button icon="clock" onClick={() => applyChange(deviceTime())}>
            {t('trustClock')}
          </Button>
        </>
      )}
      <PlayedToday limit={dailyMinutes} />
      <label class="field">
        <span class="label">{t('dailyLimit')}</span>
        <select
          value={dailyMinutes ?? ''}
          onChange={(event) => changeTimeRules(lock, { dailyMinutes: Number(event.currentTarget.value) || undefined })}
        >
          <option value="">{t('noLimit')}</option>
          {DAILY_MINUTES.map((minutes) => (
            <option key={minutes} value={minutes}>
              {durationText(minutes)}
            </option>
          ))}
        </select>
      </label>
      <Switch label={t('setHours')} checked={hours !== undefined} onChange={(on) => setHours(on ? FIRST_HOURS : undefined)} />
      {hours && <HoursFields hours={hours} onChange={setHours} />}
      <p class="muted parental-small">{t('warnings')}</p>
    </Card>
  );
}

export function PeopleCard({ rules }: { rules: Rules }): VNode {
  const change = (part: Partial<Rules>): void => applyChange({ rules: { ...rules, ...part } });
  return (
    <Card title={t('otherPeople')}>
      <Segmented
        label={limitsText('online')}
        choices={ONLINE_PLAY.map((value) => ({ value, label: limitsText(value) }))}
        value={rules.online}
        onChange={(online) => change({ online })}
      />
      <Segmented
        label={limitsText('chat')}
        choices={CHAT.map((value) => ({ value, label: limitsText(value) }))}
        value={rules.chat}
        onChange={(chat) => change({ chat })}
      />
      <Switch label={t('bluetooth')} checked={rules.bluetooth} onChange={(bluetooth) => change({ bluetooth })} />
    </Card>
  );
}
