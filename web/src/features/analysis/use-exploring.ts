import { address, href, rewriteAddress, useKept } from '../../core/router';

/** Whether the explorer is open. The address says so too, for a reload. */
export function useExploring(): [boolean, (open: boolean) => void] {
  const [exploring, keep] = useKept('explorer', address.peek().query.has('explorer'));
  const setExploring = (open: boolean): void => {
    // The address may have been rewritten since the router read it.
    const query = new URLSearchParams(location.hash.split('?').slice(1).join('?'));
    if (open) query.set('explorer', '1');
    else query.delete('explorer');
    rewriteAddress(href('/analysis', Object.fromEntries(query)));
    keep(open);
  };
  return [exploring, setExploring];
}
