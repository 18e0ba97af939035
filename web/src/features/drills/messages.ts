import { defineMessages, type KeysUnder } from '../../core/i18n';
import english from '../../locales/en/drills.json';

export const t = defineMessages('drills', english);

export type DrillName = KeysUnder<'name', typeof english>;
export type Grade = KeysUnder<'grade', typeof english>;

export const drillTitle = (name: DrillName): string => t(`name.${name}`);

/** What a drill teaches. Two endings are played differently in the two games. */
export function drillIdea(course: 'turkish' | 'dameo', name: DrillName): string {
  return name === 'holdKingTwoMen' || name === 'kingManKing' ? t(`idea.${course}.${name}`) : t(`idea.${name}`);
}
