/** In characters: a QR code of version 25, 117 modules wide. A denser one is too fine for a phone's screen. */
export const LONGEST_QR_LINK = 997;

export const fitsQr = (link: string): boolean => link.length <= LONGEST_QR_LINK;
