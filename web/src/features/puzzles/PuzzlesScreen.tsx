import type { VNode } from 'preact';
import { href, navigate, type ScreenProps } from '../../core/router';
import { isVariant, type Variant } from '../../core/rules';
import { LinkButton, Loading, Row, Rows, Screen, Tray } from '../../core/ui';
import { chosenVariant } from '../../shared/variant/chosen';
import { VariantChoice } from '../../shared/variant/VariantChoice';
import { fetchIndex, type Index } from './catalogue';
import { chooserFor } from './choose';
import { dailyText } from './daily-messages';
import { DailyRow } from './DailyRow';
import { DueRow } from './DueRow';
import { Figures } from './Figures';
import { t } from './messages';
import { mistakesPath, puzzlePath, runPath } from './paths';
import { readPractice } from './practice';
import { readProgress, streak } from './progress';
import type { Theme } from './puzzle';
import { ThemeRows } from './ThemeRows';
import { useFetched } from './use-fetched';
import { useToday } from './use-today';

function Choices({ variant, index }: { variant: Variant; index: Index }): VNode {
  const [progress, today, { best }] = [readProgress(), useToday(), readPractice(variant)];
  const { rating, tried, solved } = progress[variant];
  const choose = chooserFor(variant, index.listings);
  const hrefOf = (theme?: Theme): string => href(puzzlePath(variant, choose(theme)!.id), theme && { theme });
  return (
    <>
      <Tray>
        <Figures
          figures={[
            [t('rating'), rating],
            [t('solved'), t('outOf', { solved, tried: tried.length })],
            [t('streak'), dailyText('days', { count: streak(progress, today) })],
          ]}
        />
        <LinkButton kind="primary" icon="play" href={hrefOf()}>
          {t('start')}
        </LinkButton>
      </Tray>
      <Rows>
        <DailyRow variant={variant} />
        <DueRow variant={variant} />
        <Row icon="clock" title={t('run.title')} detail={best > 0 ? t('run.bestIs', { best }) : t('run.about')} href={href(runPath(variant))} />
        <Row icon="chart" title={t('mistakes.title')} detail={t('mistakes.about')} href={href(mistakesPath(variant))} />
      </Rows>
      <ThemeRows variant={variant} index={index} standing={progress[variant]} hrefOf={hrefOf} />
    </>
  );
}

export default function PuzzlesScreen({ query }: ScreenProps): VNode {
  const named = query.get('variant');
  const variant = isVariant(named) ? named : chosenVariant.value;
  const index = useFetched(fetchIndex(variant));
  return (
    <Screen title={t('title')} back={href('/learn')}>
      <VariantChoice value={variant} onChange={(chosen) => navigate('/puzzles', { query: { variant: chosen }, replace: true })} />
      {index ? <Choices variant={variant} index={index} /> : <Loading />}
    </Screen>
  );
}
