import type { VNode } from 'preact';
import type { Variant } from '../../core/rules';
import { Row, Rows } from '../../core/ui';
import { BoardThumbnail } from '../../shared/board';
import type { Index } from './catalogue';
import { t, themeName } from './messages';
import type { Theme } from './puzzle';
import type { Standing } from './standing';
import { FEWEST_TRIES, themeStrengths, type ThemeStrength } from './theme-strength';

interface ThemeRowsProps {
  variant: Variant;
  index: Index;
  standing: Standing;
  hrefOf: (theme: Theme) => string;
}

/** Every theme that the variant has: the weak ones first, then the strong ones. */
export function ThemeRows({ variant, index: { listings, pictures }, standing, hrefOf }: ThemeRowsProps): VNode {
  const strengths = themeStrengths(standing, listings).filter(({ theme }) => listings.some(({ themes }) => themes.includes(theme)));
  const row = ({ theme, tried, solved }: ThemeStrength): VNode => {
    const count = listings.filter(({ themes }) => themes.includes(theme)).length;
    const detail = tried === 0 ? t('themes.untried', { count }) : t(tried < FEWEST_TRIES ? 'themes.few' : 'themes.tried', { solved, tried });
    return <Row key={theme} picture={<BoardThumbnail variant={variant} fen={pictures[theme] ?? ''} />} title={themeName(theme)} detail={detail} href={hrefOf(theme)} />;
  };
  const [weak, strong] = (['weak', 'strong'] as const).map((wanted) => strengths.filter(({ verdict }) => verdict === wanted));
  const others = strengths.filter(({ verdict }) => verdict === 'even' || verdict === 'unknown');
  const group = (title: string, members: ThemeStrength[] = []): VNode | null => (members.length > 0 ? <Rows title={title}>{members.map(row)}</Rows> : null);
  return (
    <>
      {group(t('themes.weakTitle'), weak)}
      {group(t('themes.strongTitle'), strong)}
      {group(t(others.length < strengths.length ? 'themes.otherTitle' : 'byTheme'), others)}
      <p class="muted puzzle-note">{t('themes.help')}</p>
    </>
  );
}
