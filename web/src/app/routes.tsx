import type { ComponentType, VNode } from 'preact';
import type { ScreenProps } from '../core/router';
import type { IconName } from '../core/ui';
import { HomeScreen } from '../features/home/HomeScreen';
import { t, type MenuLabel } from './messages';

export interface Route {
  /** Such as `/game/:id`. */
  path: string;
  /** The screen's module. If it exports `prepare`, the screen is shown once that has finished. */
  load: () => Promise<{ default: ComponentType<ScreenProps>; prepare?: () => Promise<unknown> }>;
  /** Marks a screen on which nobody plays. Every other screen counts as play time, and closes when parental controls say so. */
  alwaysOpen?: true;
  /** Gives the screen a tile on the home screen. */
  menu?: { icon: IconName; label: MenuLabel };
}

/** The home screen, with a tile for each route that asks for one. It is not loaded lazily, since most visits start with it. */
function Home(): VNode {
  return <HomeScreen tiles={routes.flatMap(({ path, menu }) => (menu ? { path, icon: menu.icon, label: t(`menu.${menu.label}`) } : []))} />;
}

/** Every screen, one a line. Tiles appear in this order. */
export const routes: Route[] = [
  { path: '/', alwaysOpen: true, load: async () => ({ default: Home }) },
  { path: '/new', load: () => import('../features/local/NewGameScreen') },
  { path: '/game/:id', load: () => import('../features/local/GameScreen') },
  { path: '/online', load: () => import('../features/online/lobby/LobbyScreen'), menu: { icon: 'globe', label: 'online' } },
  { path: '/online/new', load: () => import('../features/online/rooms/NewRoomScreen') },
  { path: '/room/:code', load: () => import('../features/online/rooms/RoomScreen') },
  { path: '/online/game/:id', load: () => import('../features/online/GameScreen') },
  { path: '/online/account', alwaysOpen: true, load: () => import('../features/online/account/AccountScreen') },
  { path: '/online/leaderboard', alwaysOpen: true, load: () => import('../features/online/players/LeaderboardScreen') },
  { path: '/online/player/:name', alwaysOpen: true, load: () => import('../features/online/players/ProfileScreen') },
  { path: '/nearby', load: () => import('../features/nearby/NearbyScreen'), menu: { icon: 'bluetooth', label: 'nearby' } },
  { path: '/puzzles', load: () => import('../features/puzzles/PuzzlesScreen'), menu: { icon: 'puzzle', label: 'puzzles' } },
  { path: '/puzzles/:variant/:id', load: () => import('../features/puzzles/PuzzleScreen') },
  { path: '/lessons', load: () => import('../features/lessons/LessonsScreen'), menu: { icon: 'lesson', label: 'lessons' } },
  { path: '/lessons/:variant/:name', load: () => import('../features/lessons/LessonScreen') },
  { path: '/analysis', load: () => import('../features/analysis/AnalysisScreen'), menu: { icon: 'search', label: 'analysis' } },
  { path: '/analyses', load: () => import('../features/analysis/DraftsScreen') },
  { path: '/review/:id', load: () => import('../features/review/ReviewScreen') },
  { path: '/games', alwaysOpen: true, load: () => import('../features/library/LibraryScreen'), menu: { icon: 'folder', label: 'library' } },
  { path: '/import', alwaysOpen: true, load: () => import('../features/library/transfer/ImportScreen') },
  { path: '/backup', alwaysOpen: true, load: () => import('./BackupRoute') },
  { path: '/install', alwaysOpen: true, load: async () => ({ default: (await import('./BackupRoute')).InstallRoute }) },
  { path: '/statistics', alwaysOpen: true, load: () => import('../features/statistics/StatisticsScreen'), menu: { icon: 'chart', label: 'statistics' } },
  { path: '/editor', load: () => import('../features/editor/EditorScreen'), menu: { icon: 'edit', label: 'editor' } },
  { path: '/rules', alwaysOpen: true, load: () => import('../features/rules-guide/RulesScreen'), menu: { icon: 'book', label: 'rules' } },
  { path: '/settings', alwaysOpen: true, load: () => import('../features/settings/SettingsScreen'), menu: { icon: 'settings', label: 'settings' } },
  { path: '/parental', alwaysOpen: true, load: () => import('../features/parental/ParentalScreen'), menu: { icon: 'lock', label: 'parental' } },
];

/** Shown in place of the others while parental controls allow no play. */
export const breakRoute: Route = { path: '', load: () => import('../features/parental/BreakScreen') };
