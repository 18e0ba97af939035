import { defineMessages } from '../../core/i18n';
import english from '../../locales/en/puzzles.json';
import type { Theme } from './puzzle';

export const t = defineMessages('puzzles', english);

export const themeName = (theme: Theme): string => t(`theme.${theme}`);
