import { chromiumOnPath } from '../../scripts/programs.js';

export const LAUNCH = { executablePath: chromiumOnPath(), args: ['--disable-quic'] };

export const PHONE = {
  viewport: { width: 390, height: 844 },
  isMobile: true,
  hasTouch: true,
  reducedMotion: 'reduce',
} as const;
