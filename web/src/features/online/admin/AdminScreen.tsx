import type { VNode } from 'preact';
import { href, type ScreenProps } from '../../../core/router';
import { Frame } from '../Frame';
import { t as siteText } from '../site-messages';
import { ClaimScreen } from './ClaimScreen';
import { Gate } from './Gate';
import { Health } from './Health';
import { Invitations } from './Invitations';
import { Log } from './Log';
import { Members } from './Members';
import { t } from './messages';
import { Overview } from './Overview';
import { Reports } from './Reports';
import { Settings } from './Settings';
import './admin.css';

const SECTIONS = { reports: Reports, members: Members, invitations: Invitations, settings: Settings, log: Log, health: Health };

const isSection = (name: string): name is keyof typeof SECTIONS => Object.hasOwn(SECTIONS, name);

/** `#/admin`, `#/admin/SECTION` and `#/admin/claim/TOKEN`. */
export default function AdminScreen({ params: { section = '', token }, query }: ScreenProps): VNode {
  if (token !== undefined || section === 'claim') return <ClaimScreen token={token} />;
  const [title, back, Content] = isSection(section) ? ([t(section), '/admin', SECTIONS[section]] as const) : ([siteText('manage'), '/online/account', Overview] as const);
  return (
    <Frame title={title} back={href(back)} class="admin" accountOnly>
      {(me) => <Gate me={me}>{(staff) => <Content {...staff} query={query} />}</Gate>}
    </Frame>
  );
}
