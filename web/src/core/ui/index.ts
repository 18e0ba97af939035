export { Button, IconButton, LinkButton } from './Button';
export { copyText } from './clipboard';
export { ConfirmDialog, Dialog } from './Dialog';
export { FileButton } from './FileButton';
export { Icon, type IconName } from './Icon';
export { Card, Screen, useScreenTitle } from './Screen';
export { Segmented, type Choice } from './Segmented';
export { Switch } from './Switch';
export { toast, Toasts } from './toast';
