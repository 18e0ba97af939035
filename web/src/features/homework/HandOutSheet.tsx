import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { linkTo } from '../../core/platform';
import { href } from '../../core/router';
import { Dialog, LinkButton } from '../../core/ui';
import { LONGEST_CODE } from '../../shared/game-link/envelope';
import { QrCode } from '../../shared/qr-code/QrCode';
import { SendLink } from '../../shared/share/SendLink';
import { titleOf } from './labels';
import { t } from './messages';
import { linksTravel } from './parts';
import { pupilPath, setPath } from './paths';
import { fitsQr, LONGEST_QR_LINK } from './qr';
import { writeSetCode } from './set-code';
import { verdictOn, type OwnSet } from './sets';

/** How many of the set's first tasks would pass. */
function countFitting(set: OwnSet, fits: (code: string) => boolean): number {
  const firstTooMany = set.tasks.findIndex((_, index) => ![writeSetCode({ ...set, tasks: set.tasks.slice(0, index + 1) })].some((code) => code && fits(code)));
  return firstTooMany < 0 ? set.tasks.length : firstTooMany;
}

const linkOf = (code: string): string => linkTo(href(pupilPath(code)));

export function HandOutSheet({ set, onClose }: { set: OwnSet; onClose: () => void }): VNode {
  const code = useMemo(() => writeSetCode(set), [set]);
  const count = (...verdicts: unknown[]): number => set.tasks.filter((task) => verdicts.includes(verdictOn(set, task))).length;
  const [doubtful, unchecked] = [count('wrong', 'second'), count(undefined)];
  return (
    <Dialog title={t('handOut')} onClose={onClose}>
      {doubtful > 0 && <p class="homework-warning">{t('out.doubtful', { count: doubtful })}</p>}
      {unchecked > 0 && <p class="muted">{t('out.unchecked', { count: unchecked })}</p>}
      {code ? (
        <>
          <SendLink title={titleOf(set)} link={linkOf(code)} note={t(linksTravel() ? 'out.forAnyone' : 'out.toPaste')} />
          {fitsQr(linkOf(code)) ? (
            <div class="homework-qr">
              <QrCode text={linkOf(code)} label={t('out.qr')} />
            </div>
          ) : (
            <p>{t('out.noQr', { length: linkOf(code).length, limit: LONGEST_QR_LINK, count: countFitting(set, (part) => fitsQr(linkOf(part))) })}</p>
          )}
        </>
      ) : (
        <p class="homework-warning">{t('out.noLink', { limit: LONGEST_CODE, count: countFitting(set, () => true) })}</p>
      )}
      <div class="homework-buttons">
        <LinkButton icon="print" href={href(setPath(set.id), { view: 'print' })}>
          {t('print.title')}
        </LinkButton>
        {code && (
          <LinkButton icon="eye" href={href(pupilPath(code))}>
            {t('out.try')}
          </LinkButton>
        )}
      </div>
    </Dialog>
  );
}
