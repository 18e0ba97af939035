import type { VNode } from 'preact';
import { Rows, Screen } from '../../core/ui';
import { AnalysisRows } from '../../features/analysis/AnalysisRows';
import { DrillsRow } from '../../features/drills/DrillsRow';
import { HomeworkRow } from '../../features/homework/HomeworkRow';
import { NextLesson } from '../../features/lessons/NextLesson';
import { DailyRow } from '../../features/puzzles/DailyRow';
import { PuzzlesRow } from '../../features/puzzles/PuzzlesRow';
import { RulesRow } from '../../features/rules-guide/RulesRow';
import { GameChoice } from '../../shared/variant/VariantChoice';
import { t } from './messages';

export default function LearnTab(): VNode {
  return (
    <Screen title={t('tab.learn')} back={false}>
      <GameChoice />
      <NextLesson />
      <Rows title={t('practise')}>
        <DailyRow />
        <PuzzlesRow />
        <DrillsRow />
        <HomeworkRow />
      </Rows>
      <Rows title={t('study')}>
        <AnalysisRows />
        <RulesRow />
      </Rows>
    </Screen>
  );
}
