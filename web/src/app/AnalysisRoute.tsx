import type { VNode } from 'preact';
import type { ScreenProps } from '../core/router';
import { AnalysisScreen } from '../features/analysis/AnalysisScreen';
import { api } from '../features/online/api';

export { loadPdn as prepare } from '../core/pdn';

/** The analysis board, with the site's games for its opening explorer. */
export default function AnalysisRoute({ query }: ScreenProps): VNode {
  return <AnalysisScreen query={query} site={api} />;
}
