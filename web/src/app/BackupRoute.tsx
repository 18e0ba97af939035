import type { VNode } from 'preact';
import { BackupScreen } from '../features/library/BackupScreen';
import { backupSections } from './backup-sections';

/** The backup screen, with every feature's share of a backup. */
export default function BackupRoute(): VNode {
  return <BackupScreen sections={backupSections} />;
}
