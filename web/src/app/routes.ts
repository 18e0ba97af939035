import type { ComponentType } from 'preact';
import type { ScreenProps } from '../core/router';
import type * as PuzzleScreens from '../features/puzzles/screens';
import { PlayTab } from './tabs/PlayTab';
import type { Tab } from './tabs/TabBar';

export interface Route {
  /** Such as `/game/:id`. */
  path: string;
  /** The screen's module. If it exports `prepare`, the screen is shown once that has finished. */
  load: () => Promise<{ default: ComponentType<ScreenProps>; prepare?: () => Promise<unknown> }>;
  /** Marks a screen on which nobody plays. Every other screen counts as play time, and closes when parental controls say so. */
  alwaysOpen?: true;
  /** The tab that is marked while the screen shows. */
  tab?: Tab;
}

export const gameRoute: Route = { path: '/game/:id', tab: 'play', load: () => import('../features/local/GameScreen') };

const loadPuzzles = (screen: keyof typeof PuzzleScreens): Route['load'] => async () => ({ default: (await import('../features/puzzles/screens'))[screen] });
const loadAdmin: Route['load'] = () => import('../features/online/admin/AdminScreen');
const loadHomework: Route['load'] = () => import('./HomeworkRoute');

/** Every screen, one a line. The first is not loaded lazily, since most visits start with it. */
export const routes: Route[] = [
  { path: '/', tab: 'play', alwaysOpen: true, load: async () => ({ default: PlayTab }) },
  { path: '/learn', tab: 'learn', alwaysOpen: true, load: () => import('./tabs/LearnTab') },
  { path: '/me', tab: 'me', alwaysOpen: true, load: () => import('./tabs/MeTab') },
  { path: '/new', tab: 'play', load: () => import('../features/local/NewGameScreen') },
  gameRoute,
  { path: '/online', tab: 'play', load: () => import('../features/online/lobby/LobbyScreen') },
  { path: '/online/new', tab: 'play', load: () => import('../features/online/rooms/NewRoomScreen') },
  { path: '/room/:code', tab: 'play', load: () => import('../features/online/rooms/RoomScreen') },
  { path: '/online/game/:id', tab: 'play', load: () => import('../features/online/game/GameScreen') },
  { path: '/online/games', tab: 'play', alwaysOpen: true, load: () => import('../features/online/slow/GamesScreen') },
  { path: '/notices', tab: 'play', alwaysOpen: true, load: () => import('../features/online/notices/NoticesScreen') },
  { path: '/challenge/:id', tab: 'play', load: () => import('../features/online/challenges/ChallengeScreen') },
  { path: '/online/friends', tab: 'me', alwaysOpen: true, load: () => import('../features/online/friends/FriendsScreen') },
  { path: '/online/bots', tab: 'play', alwaysOpen: true, load: () => import('../features/online/bots/BotsScreen') },
  { path: '/online/account', tab: 'me', alwaysOpen: true, load: () => import('../features/online/account/AccountScreen') },
  { path: '/join/:code', tab: 'me', alwaysOpen: true, load: () => import('../features/online/account/JoinScreen') },
  { path: '/admin', tab: 'me', alwaysOpen: true, load: loadAdmin },
  { path: '/admin/:section', tab: 'me', alwaysOpen: true, load: loadAdmin },
  { path: '/admin/claim/:token', tab: 'me', alwaysOpen: true, load: loadAdmin },
  { path: '/online/tournaments', tab: 'play', alwaysOpen: true, load: () => import('../features/online/tournaments/ListScreen') },
  { path: '/online/tournaments/:id', tab: 'play', alwaysOpen: true, load: () => import('../features/online/tournaments/TournamentScreen') },
  { path: '/online/leaderboard', tab: 'play', alwaysOpen: true, load: () => import('../features/online/players/LeaderboardScreen') },
  { path: '/online/player/:name', tab: 'play', alwaysOpen: true, load: () => import('../features/online/players/ProfileScreen') },
  { path: '/nearby', tab: 'play', load: () => import('../features/nearby/NearbyScreen') },
  { path: '/tournaments', tab: 'play', alwaysOpen: true, load: () => import('../features/tournaments/ListScreen') },
  { path: '/tournaments/:id', tab: 'play', alwaysOpen: true, load: () => import('../features/tournaments/TournamentScreen') },
  { path: '/puzzles', tab: 'learn', load: loadPuzzles('home') },
  { path: '/puzzles/:variant/run', tab: 'learn', load: loadPuzzles('run') },
  { path: '/puzzles/:variant/due', tab: 'learn', load: loadPuzzles('due') },
  { path: '/puzzles/:variant/mistakes', tab: 'learn', load: loadPuzzles('mistakes') },
  { path: '/puzzles/:variant/mistakes/:id', tab: 'learn', load: loadPuzzles('mistake') },
  { path: '/puzzles/:variant/:id', tab: 'learn', load: loadPuzzles('puzzle') },
  { path: '/lessons', tab: 'learn', load: () => import('../features/lessons/LessonsScreen') },
  { path: '/lessons/:variant/:name', tab: 'learn', load: () => import('../features/lessons/LessonScreen') },
  { path: '/homework', tab: 'learn', alwaysOpen: true, load: loadHomework },
  { path: '/homework/task', tab: 'learn', load: loadHomework },
  { path: '/homework/:id', tab: 'learn', alwaysOpen: true, load: loadHomework },
  { path: '/h/:set', tab: 'learn', alwaysOpen: true, load: loadHomework },
  { path: '/h/:set/:task', tab: 'learn', load: loadHomework },
  { path: '/r/:result', tab: 'learn', alwaysOpen: true, load: loadHomework },
  { path: '/drills', tab: 'learn', load: () => import('../features/drills/DrillsScreen') },
  { path: '/drills/:variant/:name', tab: 'learn', load: () => import('../features/drills/DrillScreen') },
  { path: '/analysis', tab: 'learn', load: () => import('./AnalysisRoute') },
  { path: '/analyses', tab: 'learn', load: () => import('../features/analysis/DraftsScreen') },
  { path: '/review/:id', tab: 'learn', load: () => import('../features/review/ReviewScreen') },
  { path: '/games', tab: 'games', alwaysOpen: true, load: () => import('../features/library/LibraryScreen') },
  { path: '/g/:code', tab: 'games', load: () => import('../features/shared-game/SharedGameScreen') },
  { path: '/import', tab: 'games', alwaysOpen: true, load: () => import('../features/library/transfer/ImportScreen') },
  { path: '/backup', tab: 'me', alwaysOpen: true, load: () => import('./BackupRoute') },
  { path: '/sync', tab: 'me', alwaysOpen: true, load: () => import('./SyncRoute') },
  { path: '/install', tab: 'me', alwaysOpen: true, load: async () => ({ default: (await import('./BackupRoute')).InstallRoute }) },
  { path: '/statistics', tab: 'me', alwaysOpen: true, load: () => import('../features/statistics/StatisticsScreen') },
  { path: '/editor', tab: 'games', load: () => import('../features/editor/EditorScreen') },
  { path: '/rules', tab: 'learn', alwaysOpen: true, load: () => import('../features/rules-guide/RulesScreen') },
  { path: '/settings', tab: 'me', alwaysOpen: true, load: () => import('../features/settings/SettingsScreen') },
  { path: '/parental', tab: 'me', alwaysOpen: true, load: () => import('../features/parental/ParentalScreen') },
];

/** Shown in place of the others while parental controls allow no play. */
export const breakRoute: Route = { path: '', load: () => import('../features/parental/BreakScreen') };
