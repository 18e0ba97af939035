import { address, useKept } from '../../core/router';
import { rewriteQuery } from './query';

/** Whether the explorer is open. The address says so too, for a reload. */
export function useExploring(): [boolean, (open: boolean) => void] {
  const [exploring, keep] = useKept('explorer', address.peek().query.has('explorer'));
  const setExploring = (open: boolean): void => {
    rewriteQuery('explorer', open ? '1' : undefined);
    keep(open);
  };
  return [exploring, setExploring];
}
