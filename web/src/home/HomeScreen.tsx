import type { VNode } from 'preact';
import { menuLabel } from '../app/messages';
import { href } from '../app/router';
import { routes } from '../app/routes';
import { LinkButton, Screen } from '../ui';

export default function HomeScreen(): VNode {
  return (
    <Screen title="Dama">
      {routes.map(({ path, menu }) => menu && <LinkButton href={href(path)} icon={menu.icon}>{menuLabel(menu.label)}</LinkButton>)}
    </Screen>
  );
}
