import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { locale } from '../../../core/i18n';
import type { Member } from '../../../core/protocol/generated/wire';
import { useKept } from '../../../core/router';
import { Empty, Row, Rows } from '../../../core/ui';
import { SearchField } from '../../../core/ui/SearchField';
import { nameOf } from '../../../shared/remote-game/record';
import { Avatar } from '../Avatar';
import { SEARCH_CHARACTERS, useNameSearch } from '../members';
import { news } from '../news';
import { useRequest } from '../use-request';
import { adminApi } from './api';
import type { Staff } from './Gate';
import { MemberSheet } from './MemberSheet';
import { t } from './messages';
import { Unanswered } from './refusals';
import { standingText } from './standing';

const joinedText = ({ createdAt }: Member): string => t('joined', { date: new Date(createdAt).toLocaleDateString(locale.value, { dateStyle: 'long' }) });

export function Members({ me, site }: Staff): VNode {
  const [typed, setTyped] = useKept('search', '');
  const [chosen, setChosen] = useState<Member | undefined>(undefined);
  const result = useNameSearch(me, typed, adminApi.members, news.value);
  const marked = useRequest(adminApi.markedMembers, me.id, news.value).value ?? [];
  const list = (title: string, members: Member[]): VNode | false =>
    members.length > 0 && (
      <Rows title={title}>
        {members.map((member) => (
          <Row key={member.player.id} picture={<Avatar player={member.player} />} title={nameOf(member.player)} detail={standingText(member) || joinedText(member)} onClick={() => setChosen(member)} />
        ))}
      </Rows>
    );
  const found = result.value;
  const [staff, sanctioned] = [marked.filter(({ role }) => role !== 'member'), marked.filter(({ role }) => role === 'member')];
  return (
    <>
      <SearchField label={t('search')} maxLength={SEARCH_CHARACTERS} value={typed} onInput={setTyped} />
      {!found && <Unanswered {...result} />}
      {found?.name && (list(t('found'), found.players) || <Empty icon="search" text={t('nobodyFound', { name: found.name })} />)}
      {found?.name === '' && (
        <>
          {list(t('staff'), staff)}
          {list(t('sanctioned'), sanctioned)}
          {list(t('newest'), found.players.filter((member) => !standingText(member)))}
        </>
      )}
      {chosen && <MemberSheet chosen={chosen} role={site.role} onClose={() => setChosen(undefined)} />}
    </>
  );
}
