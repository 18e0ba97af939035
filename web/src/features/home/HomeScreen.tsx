import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../../core/router';
import { Icon, IconButton, Row, Rows, Screen, Tray } from '../../core/ui';
import { AppStatus } from '../../shared/app-status/AppStatus';
import { Board } from '../../shared/board';
import { LanguageButtons } from '../../shared/language/LanguageButtons';
import { hasPlayedHere, lastSetup, rememberSetup, setupFen, type Setup } from '../../shared/new-game/setup';
import { startGame } from '../../shared/new-game/start';
import { setupSummary } from '../../shared/new-game/summary';
import { RulesButton } from '../../shared/rules-guide/RulesButton';
import { chosenVariant, gameOf } from '../../shared/variant/chosen';
import { GameChoice } from '../../shared/variant/VariantChoice';
import { InstallRow } from './InstallRow';
import { t } from './messages';
import { FriendSheet, OptionsSheet } from './sheets';
import { useUnfinishedGame, Waiting } from './Waiting';
import './home.css';

/** What other features add to the Play tab. */
interface HomeProps {
  /** For the header. */
  actions?: ComponentChildren;
  /** Rows before the Play button. While they are `null` the screen waits for them. */
  above?: VNode | null;
  /** Rows straight after it. */
  below?: VNode;
  /** Rows after the ways to play. */
  children?: ComponentChildren;
}

/** The Play tab. */
export function HomeScreen({ actions, above, below, children }: HomeProps): VNode {
  const [options, setOptions] = useState(lastSetup);
  const [isFirstVisit] = useState(() => !hasPlayedHere());
  const [sheet, setSheet] = useState<Setup['opponent'] | 'whichFriend' | undefined>(undefined);
  const unfinished = useUnfinishedGame();
  const against = (opponent: Setup['opponent']): Setup => ({ ...options, variant: chosenVariant.value, opponent });
  const change = (next: Setup): void => {
    setOptions(next);
    rememberSetup(next);
  };
  const play = (opponent: Setup['opponent']): Promise<void> => {
    change(against(opponent));
    return startGame(against(opponent));
  };
  const close = (): void => setSheet(undefined);
  const setup = against('computer');
  const fen = setupFen(setup, setup.color === 'black' ? 'black' : 'white');
  return (
    <Screen title="Dama" back={false} wide class="home" actions={[actions, <LanguageButtons key="language" />]}>
      {/* Waiting for storage keeps the Play button from moving under a finger. */}
      {unfinished !== null && above !== null && (
        <div class="home-parts">
          <Waiting unfinished={unfinished} />
          {above}
          <Tray class="home-table">
            {isFirstVisit && <h2>{t('welcome')}</h2>}
            <GameChoice />
            <div class="home-board" aria-hidden="true" onClick={() => void play('computer')}>
              <Board key={setup.variant + fen} variant={setup.variant} fen={fen} diagram />
            </div>
            <div class="home-about">
              <p>{t(`about.${gameOf(setup.variant)}`)}</p>
              <RulesButton variant={setup.variant} kind="quiet">
                {t(isFirstVisit ? 'neverPlayed' : 'rules')}
              </RulesButton>
            </div>
            <div class="home-start">
              <button type="button" class="button button-primary" aria-label={t('playComputer')} aria-describedby="home-summary" onClick={() => void play('computer')}>
                <Icon name="play" />
                <span>
                  <b>{t('playComputer')}</b>
                  <small id="home-summary">{setupSummary(setup)}</small>
                </span>
              </button>
              <IconButton icon="settings" class="button-secondary" label={t('options')} onClick={() => setSheet('computer')} />
            </div>
          </Tray>
          {below}
          <Rows>
            <Row icon="people" title={t('friend')} detail={t('friendDetail')} onClick={() => setSheet('whichFriend')} />
            <Row icon="globe" title={t('online')} detail={t('onlineDetail')} href={href('/online')} />
          </Rows>
          {children}
          <InstallRow />
          <AppStatus />
        </div>
      )}
      {sheet === 'whichFriend' && <FriendSheet setup={against('friend')} onPlay={() => void play('friend')} onOptions={() => setSheet('friend')} onClose={close} />}
      {sheet && sheet !== 'whichFriend' && <OptionsSheet setup={against(sheet)} onChange={change} onPlay={() => play(sheet)} onClose={close} />}
    </Screen>
  );
}
