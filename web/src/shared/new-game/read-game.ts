import { Game, RulesError, type Variant } from '../../core/rules';
import { t } from './messages';

/** A game that can be started from this position, or else why there is none. */
export function readGame(variant: string, fen: string | undefined): Game | string {
  try {
    // The rules check the variant's name along with the position.
    const game = Game.from(variant as Variant, fen);
    return game.outcome ? t('alreadyOver') : game;
  } catch (error) {
    if (error instanceof RulesError) return error.message;
    throw error;
  }
}
