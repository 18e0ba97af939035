import type { VNode } from 'preact';
import { HomeScreen } from '../features/home/HomeScreen';
import { t } from './messages';
import { routes } from './routes';

/** The home screen, with a tile for each route that asks for one. */
export default function HomeRoute(): VNode {
  return <HomeScreen tiles={routes.flatMap(({ path, menu }) => (menu ? { path, icon: menu.icon, label: t(`menu.${menu.label}`) } : []))} />;
}
