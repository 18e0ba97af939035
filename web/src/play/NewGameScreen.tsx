import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ScreenProps } from '../app/router';
import { BoardThumbnail } from '../board';
import { colorName, Game, RulesError, variantName, type Variant } from '../rules';
import { Card, Screen } from '../ui';
import { lastSetup, type Setup } from './setup';
import { t } from './setup-messages';
import { SetupForm } from './SetupForm';
import { startGame } from './start';

function readGame(query: URLSearchParams): Game | string {
  try {
    // The rules check the variant's name along with the position.
    const game = Game.from((query.get('variant') ?? '') as Variant, query.get('fen') ?? undefined);
    return game.outcome ? t('alreadyOver') : game;
  } catch (error) {
    if (error instanceof RulesError) return error.message;
    throw error;
  }
}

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
    </Card>
  );
}

/** `#/new?variant=…&fen=…` starts a game from a given position. */
export default function NewGameScreen({ query }: ScreenProps): VNode {
  const game = readGame(query);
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
