import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Icon, type IconName } from '../../core/ui';
import { t } from './messages';
import type { Way } from './stored';

/** A large button that says what it leads to. */
export function Choice({ icon, title, help, onClick }: { icon: IconName; title: string; help: string; onClick: () => void }): VNode {
  const helpId = useId();
  return (
    <button type="button" class="card nearby-choice" aria-label={title} aria-describedby={helpId} onClick={onClick}>
      <Icon name={icon} />
      <strong>{title}</strong>
      <span id={helpId} class="muted">
        {help}
      </span>
    </button>
  );
}

export function WayChoices({ ways, onChoose }: { ways: Way[]; onChoose: (way: Way) => void }): VNode {
  return (
    <>
      <h2>{t('whichWay')}</h2>
      {ways.map((way) => (
        <Choice key={way} icon={way} title={t(`way.${way}`)} help={t(`wayHelp.${way}`)} onClick={() => onChoose(way)} />
      ))}
    </>
  );
}
