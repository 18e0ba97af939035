import type { ComponentType } from 'preact';
import type { IconName } from '../ui';
import type { MenuLabel } from './messages';
import type { ScreenProps } from './router';

export interface Route {
  /** Such as `/game/:id`. */
  path: string;
  load: () => Promise<{ default: ComponentType<ScreenProps> }>;
  /** Gives the screen a tile on the home screen. */
  menu?: { icon: IconName; label: MenuLabel };
}

/** Every screen, one a line. Tiles appear in this order. */
export const routes: Route[] = [
  { path: '/', load: () => import('../home/HomeScreen') },
  { path: '/new', load: () => import('../play/NewGameScreen') },
  { path: '/game/:id', load: () => import('../play/GameScreen') },
  { path: '/games', load: () => import('../library/LibraryScreen'), menu: { icon: 'folder', label: 'library' } },
  { path: '/import', load: () => import('../transfer/ImportScreen') },
  { path: '/backup', load: () => import('../library/BackupScreen') },
  { path: '/statistics', load: () => import('../statistics/StatisticsScreen'), menu: { icon: 'chart', label: 'statistics' } },
  { path: '/editor', load: () => import('../editor/EditorScreen'), menu: { icon: 'edit', label: 'editor' } },
  { path: '/rules', load: () => import('../learn/RulesScreen'), menu: { icon: 'book', label: 'rules' } },
  { path: '/settings', load: () => import('../settings/SettingsScreen'), menu: { icon: 'settings', label: 'settings' } },
];
