import type { VNode } from 'preact';
import { InstallScreen } from '../features/library/InstallScreen';
import { backupSections } from './backup-sections';

/** The install screen, with every feature's share of the backup that carries the games across. */
export default function InstallRoute(): VNode {
  return <InstallScreen sections={backupSections} />;
}
