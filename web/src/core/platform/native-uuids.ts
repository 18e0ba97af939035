// The service of `docs/nearby.md`.
export const SERVICE = 'da3a0001-7c1e-4b69-9d52-6e8f0b4a21c7';
export const PACKETS = 'da3a0002-7c1e-4b69-9d52-6e8f0b4a21c7';
export const NOTIFICATIONS = 'da3a0003-7c1e-4b69-9d52-6e8f0b4a21c7';
