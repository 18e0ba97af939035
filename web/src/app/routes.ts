import type { ComponentType } from 'preact';
import type { IconName } from '../ui';
import type { MenuLabel } from './messages';
import type { ScreenProps } from './router';

export interface Route {
  /** Such as `/game/:id`. */
  path: string;
  load: () => Promise<{ default: ComponentType<ScreenProps> }>;
  /** Nobody plays here. Every other screen counts as play time, and closes when parental controls say so. */
  alwaysOpen?: true;
  /** Gives the screen a tile on the home screen. */
  menu?: { icon: IconName; label: MenuLabel };
}

/** Every screen, one a line. Tiles appear in this order. */
export const routes: Route[] = [
  { path: '/', alwaysOpen: true, load: () => import('../home/HomeScreen') },
  { path: '/new', load: () => import('../play/NewGameScreen') },
  { path: '/game/:id', load: () => import('../play/GameScreen') },
  { path: '/online', load: () => import('../online/lobby/LobbyScreen'), menu: { icon: 'globe', label: 'online' } },
  { path: '/online/new', load: () => import('../online/rooms/NewRoomScreen') },
  { path: '/room/:code', load: () => import('../online/rooms/RoomScreen') },
  { path: '/online/game/:id', load: () => import('../online/GameScreen') },
  { path: '/online/account', alwaysOpen: true, load: () => import('../online/account/AccountScreen') },
  { path: '/online/leaderboard', alwaysOpen: true, load: () => import('../online/players/LeaderboardScreen') },
  { path: '/online/player/:name', alwaysOpen: true, load: () => import('../online/players/ProfileScreen') },
  { path: '/nearby', load: () => import('../nearby/NearbyScreen'), menu: { icon: 'bluetooth', label: 'nearby' } },
  { path: '/puzzles', load: () => import('../puzzles/PuzzlesScreen'), menu: { icon: 'puzzle', label: 'puzzles' } },
  { path: '/puzzles/:variant/:id', load: () => import('../puzzles/PuzzleScreen') },
  { path: '/lessons', load: () => import('../lessons/LessonsScreen'), menu: { icon: 'lesson', label: 'lessons' } },
  { path: '/lessons/:variant/:name', load: () => import('../lessons/LessonScreen') },
  { path: '/analysis', load: () => import('../analysis/AnalysisScreen'), menu: { icon: 'search', label: 'analysis' } },
  { path: '/review/:id', load: () => import('../review/ReviewScreen') },
  { path: '/games', alwaysOpen: true, load: () => import('../library/LibraryScreen'), menu: { icon: 'folder', label: 'library' } },
  { path: '/import', alwaysOpen: true, load: () => import('../transfer/ImportScreen') },
  { path: '/backup', alwaysOpen: true, load: () => import('../library/BackupScreen') },
  { path: '/statistics', alwaysOpen: true, load: () => import('../statistics/StatisticsScreen'), menu: { icon: 'chart', label: 'statistics' } },
  { path: '/editor', load: () => import('../editor/EditorScreen'), menu: { icon: 'edit', label: 'editor' } },
  { path: '/rules', alwaysOpen: true, load: () => import('../learn/RulesScreen'), menu: { icon: 'book', label: 'rules' } },
  { path: '/settings', alwaysOpen: true, load: () => import('../settings/SettingsScreen'), menu: { icon: 'settings', label: 'settings' } },
  { path: '/parental', alwaysOpen: true, load: () => import('../parental/ParentalScreen'), menu: { icon: 'lock', label: 'parental' } },
];

/** Shown in place of the others while parental controls allow no play. */
export const restRoute: Route = { path: '', load: () => import('../parental/RestScreen') };
