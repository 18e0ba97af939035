import { createPortal, type ComponentChildren, type VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button, IconButton } from './Button';
import { UserText } from './UserText';
import { t } from './messages';
import { holdTaps, isHolding } from './second-tap';
import { Toasts } from './toast';

interface DialogProps {
  title: string;
  /** Called for Escape, the close button and a tap outside. */
  onClose: () => void;
  /** Buttons for the bottom row. */
  actions?: ComponentChildren;
  /** Upside down, for a player across the table. */
  turned?: boolean;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. A sheet on a phone. */
export function Dialog({ title, onClose, actions, turned, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement | null>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    if (element) holdTaps(element);
    return () => element?.close();
  }, []);
  const sheet = (
    <dialog
      ref={dialog}
      class={turned ? 'dialog dialog-turned' : 'dialog'}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A dismissed file picker sends a cancel event that bubbles up to here.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      }}
      onPointerDown={({ target, currentTarget }) => (pressedOutside.current = target === currentTarget && !isHolding(currentTarget))}
      onClick={(event) => event.target === dialog.current && pressedOutside.current && onClose()}
    >
      <div class="dialog-body">
        <h2 id={titleId} class="dialog-title wood">
          <UserText text={title} />
        </h2>
        {children}
        {actions && <div class="dialog-actions">{actions}</div>}
        <IconButton class="dialog-close" icon="close" label={t('close')} onClick={onClose} />
      </div>
      <Toasts />
    </dialog>
  );
  // Or it would take on the styles of whatever opened it.
  return createPortal(sheet, document.body);
}

interface ConfirmProps extends Omit<DialogProps, 'actions'> {
  confirmLabel: string;
  danger?: boolean;
  onConfirm: () => void;
}

/** Asks before an action. `onClose` is called after either answer. */
export function ConfirmDialog({ confirmLabel, danger, onConfirm, ...dialog }: ConfirmProps): VNode {
  const confirm = (): void => {
    dialog.onClose();
    onConfirm();
  };
  const actions = (
    <>
      <Button onClick={dialog.onClose}>{t('cancel')}</Button>
      <Button kind={danger ? 'danger' : 'primary'} onClick={confirm}>
        {confirmLabel}
      </Button>
    </>
  );
  return <Dialog {...dialog} actions={actions} />;
}
