import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { language } from '../../core/i18n';
import { chooseLanguage } from '../../core/i18n/choice';
import { LANGUAGE_CODES, LANGUAGES } from '../../core/i18n/languages';
import { href } from '../../core/router';
import { startFen, variantName, VARIANTS } from '../../core/rules';
import { Icon, Segmented, useScreenTitle, type IconName } from '../../core/ui';
import { AppStatus } from '../../shared/app-status/AppStatus';
import { Board, BoardThumbnail } from '../../shared/board';
import { gameTitle } from '../../shared/game-view/names';
import { lastSetup, rememberSetup, setupFen, type Setup } from '../../shared/new-game/setup';
import { SetupForm } from '../../shared/new-game/SetupForm';
import { startGame } from '../../shared/new-game/start';
import { ownLiveGames, pathOf, type OwnGame } from '../../shared/remote-game/own-games';
import { gamesChanged, latestUnfinishedGame } from '../../shared/saved-games/games';
import type { GameSummary } from '../../shared/saved-games/saved-game';
import { InstallCard } from './InstallCard';
import { t } from './messages';
import './home.css';

function ContinueCard({ game }: { game: GameSummary }): VNode {
  return (
    <a class="home-continue" href={href(`/game/${game.id}`)}>
      <span class="home-thumbnail" aria-hidden="true">
        <BoardThumbnail variant={game.variant} fen={game.fen} />
      </span>
      <span>
        <b>{t('continue')}</b>
        <small>{gameTitle(game)}</small>
        <small>{t('continueDetail', { variant: variantName(game.variant), move: Math.floor(game.plies / 2) + 1 })}</small>
      </span>
      <Icon name="next" />
    </a>
  );
}

/** Somebody is waiting in such a game, so its card comes first. */
function LiveGameCard({ game }: { game: OwnGame }): VNode {
  return (
    <a class="home-continue" href={href(pathOf(game))}>
      <Icon name={game.source === 'online' ? 'globe' : 'people'} />
      <span>
        <b>{t(game.source === 'online' ? 'returnOnline' : 'returnNearby')}</b>
      </span>
      <Icon name="next" />
    </a>
  );
}

/** Offers the next language of the table. */
function LanguageButton(): VNode {
  const other = LANGUAGE_CODES[(LANGUAGE_CODES.indexOf(language.value) + 1) % LANGUAGE_CODES.length]!;
  return (
    <button type="button" class="button button-quiet" lang={other} onClick={() => void chooseLanguage(other)}>
      {LANGUAGES[other].name}
    </button>
  );
}

/** `null` until storage has answered, or has kept the screen waiting too long. */
function useUnfinishedGame(): GameSummary | undefined | null {
  const [game, setGame] = useState<GameSummary | undefined | null>(null);
  useEffect(() => {
    void latestUnfinishedGame().then(setGame);
    const timer = setTimeout(() => setGame((known) => known ?? undefined), 500);
    return () => clearTimeout(timer);
  }, [gamesChanged.value]);
  return game;
}

/** A link from the home screen to another screen. */
export interface Tile {
  path: string;
  icon: IconName;
  label: string;
}

export function HomeScreen({ tiles }: { tiles: readonly Tile[] }): VNode {
  const heading = useScreenTitle('Dama');
  const [setup, setSetup] = useState(lastSetup);
  const unfinished = useUnfinishedGame();
  const [liveGame] = ownLiveGames('online', 'nearby');
  const change = (next: Setup): void => {
    setSetup(next);
    rememberSetup(next);
  };
  const heroFen = setupFen(setup, setup.color === 'black' ? 'black' : 'white');
  const variants = VARIANTS.map((variant) => ({
    value: variant,
    label: (
      <>
        <span class="home-thumbnail" aria-hidden="true">
          <BoardThumbnail variant={variant} fen={startFen(variant)} />
        </span>
        {variantName(variant)}
      </>
    ),
  }));
  return (
    <main class="home">
      <header class="home-header">
        <h1 ref={heading} tabIndex={-1}>
          Dama
        </h1>
        <p class="muted">{t('tagline')}</p>
        <LanguageButton />
      </header>
      <div class="home-hero" aria-hidden="true" onClick={() => void startGame(setup)}>
        <Board key={setup.variant + heroFen} variant={setup.variant} fen={heroFen} diagram />
      </div>
      {/* Waiting for storage keeps the Play button from moving under a finger. */}
      {unfinished !== null && (
        <>
          <div class="home-play">
            {liveGame && <LiveGameCard game={liveGame} />}
            {unfinished && <ContinueCard game={unfinished} />}
            <section class="card" aria-label={t('newGame')}>
              <SetupForm setup={setup} onChange={change} onPlay={() => startGame(setup)} offersOdds>
                <Segmented
                  class="home-variants"
                  label={t('variant')}
                  hideLabel
                  choices={variants}
                  value={setup.variant}
                  onChange={(variant) => change({ ...setup, variant })}
                />
              </SetupForm>
            </section>
            <InstallCard />
          </div>
          <nav class="home-menu" aria-label={t('more')}>
            {tiles.map(({ path, icon, label }) => (
              <a key={path} href={href(path)}>
                <Icon name={icon} />
                {label}
              </a>
            ))}
          </nav>
          <AppStatus />
        </>
      )}
    </main>
  );
}
