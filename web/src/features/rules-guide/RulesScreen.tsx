import type { VNode } from 'preact';
import { href, navigate, type ScreenProps } from '../../core/router';
import { isVariant, variantChoices, variantFacts } from '../../core/rules';
import { LinkButton, Screen, Segmented } from '../../core/ui';
import { Diagram } from './Diagram';
import { t, topicText, topicTitle } from './messages';
import { TOPICS } from './topics';
import './rules-guide.css';

export default function RulesScreen({ query }: ScreenProps): VNode {
  const asked = query.get('variant');
  const variant = isVariant(asked) ? asked : 'turkish';
  const { menAtStart, noProgressLimit } = variantFacts(variant);
  return (
    <Screen title={t('title')}>
      <Segmented
        label={t('variant')}
        hideLabel
        choices={variantChoices()}
        value={variant}
        onChange={(next) => navigate('/rules', { query: { variant: next }, replace: true })}
      />
      {TOPICS[variant].map((topic) => (
        <section key={variant + topic.name} class="card topic">
          <div class="stack">
            <h2>{topicTitle(topic.name)}</h2>
            <p>{topicText(topic.name, { men: menAtStart, moves: noProgressLimit / 2 })}</p>
          </div>
          <Diagram variant={variant} topic={topic} />
        </section>
      ))}
      <LinkButton kind="primary" icon="play" href={href('/new', { variant })}>
        {t('start')}
      </LinkButton>
    </Screen>
  );
}
