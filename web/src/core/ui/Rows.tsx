import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './Icon';
import { UserText } from './UserText';

/** A card of `Row`s, under a small heading if it has a `title`. */
export function Rows({ title, children }: { title?: string; children: ComponentChildren }): VNode {
  return (
    <section class="rows">
      {title && <h2 class="label">{title}</h2>}
      <div class="card">{children}</div>
    </section>
  );
}

interface RowProps {
  title: ComponentChildren;
  detail?: ComponentChildren;
  icon?: IconName;
  /** A square decoration in the icon's place, such as a board. */
  picture?: ComponentChildren;
  /** A short figure, on brass. */
  badge?: string | number;
  /** With `href` the row is a link, and otherwise a button. */
  href?: string;
  onClick?: () => void;
  /** A second control, at the row's end. */
  children?: ComponentChildren;
}

export function Row({ title, detail, icon, picture, badge, href, onClick, children }: RowProps): VNode {
  const content = (
    <>
      {icon && (
        <span class="roundel">
          <Icon name={icon} />
        </span>
      )}
      {picture && (
        <span class="list-row-picture" aria-hidden="true">
          {picture}
        </span>
      )}
      <span class="list-row-text">
        <b>{typeof title === 'string' ? <UserText text={title} /> : title}</b> {detail && <small>{detail}</small>}
      </span>
      {badge !== undefined && <span class="badge brass">{badge}</span>}
      {!children && <Icon name="forward" />}
    </>
  );
  return (
    <div class="list-row">
      {href ? (
        <a class="list-row-main" href={href} onClick={onClick}>
          {content}
        </a>
      ) : (
        <button type="button" class="list-row-main" onClick={onClick}>
          {content}
        </button>
      )}
      {children}
    </div>
  );
}
