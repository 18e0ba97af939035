import * as v from 'valibot';
import { VARIANTS } from '../../../core/rules';
import { readChecked, writeLocal } from '../../../core/storage/local';
import { lastSetup } from '../../../shared/new-game/setup';

const KEY = 'dama.online.choices';

const ChoicesSchema = v.object({
  format: v.literal(1),
  variant: v.picklist(VARIANTS),
  /** Takes effect once the player is registered. */
  rated: v.boolean(),
});
export type Choices = v.InferOutput<typeof ChoicesSchema>;

export function lastChoices(): Choices {
  return readChecked(KEY, ChoicesSchema) ?? { format: 1, variant: lastSetup().variant, rated: true };
}

export const rememberChoices = (choices: Choices): void => writeLocal(KEY, choices);
