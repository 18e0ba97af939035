import { App } from '@capacitor/app';

/** Android's Back closes a sheet, else goes back, else leaves the app running behind the home screen. */
export function handleBackButton(): void {
  void App.addListener('backButton', ({ canGoBack }) => {
    // The focus is always in the sheet on top, unless the element that had it has gone.
    const sheet = document.activeElement?.closest('dialog[open]') ?? [...document.querySelectorAll('dialog[open]')].at(-1);
    if (sheet) sheet.dispatchEvent(new Event('cancel', { cancelable: true }));
    else if (canGoBack) history.back();
    else void App.minimizeApp();
  });
}
