import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href, type ScreenProps } from '../app/router';
import { BoardThumbnail } from '../board';
import { colorName, variantName, type Game } from '../rules';
import { Card, LinkButton, Screen } from '../ui';
import { readGame } from './read-game';
import { lastSetup, type Setup } from './setup';
import { t } from './setup-messages';
import { SetupForm } from './SetupForm';
import { startGame } from './start';

function Form({ game: { variant, fen, turn } }: { game: Game }): VNode {
  const [setup, setSetup] = useState<Setup>(() => ({ ...lastSetup(), variant, color: turn }));
  return (
    <Card>
      <SetupForm setup={setup} onChange={setSetup} onPlay={() => startGame(setup, fen)}>
        <div class="setup-position">
          <div aria-hidden="true">
            <BoardThumbnail variant={variant} fen={fen} />
          </div>
          <div>
            <h2>{variantName(variant)}</h2>
            <p class="muted">{t('toMove', { color: colorName(turn) })}</p>
          </div>
        </div>
      </SetupForm>
      <LinkButton kind="quiet" icon="globe" href={href('/online/new', { variant, fen })}>
        {t('inviteOnline')}
      </LinkButton>
    </Card>
  );
}

/** `#/new?variant=…&fen=…` starts a game from a given position. */
export default function NewGameScreen({ query }: ScreenProps): VNode {
  const game = readGame(query.get('variant') ?? '', query.get('fen') ?? undefined);
  return (
    <Screen title={t('fromPosition')}>
      {typeof game === 'string' ? (
        <Card title={t('badPosition')}>
          <p>{game}</p>
        </Card>
      ) : (
        <Form key={String(query)} game={game} />
      )}
    </Screen>
  );
}
