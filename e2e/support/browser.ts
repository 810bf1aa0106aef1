import { chromiumOnPath, onPath } from '../../scripts/programs.js';

/** The browser as people have it, for measuring and for pictures. */
export const FULL_LAUNCH = { executablePath: chromiumOnPath(), args: ['--disable-quic'] };

/** The same engine with no window around it, which runs the tests in far less time. */
export const LAUNCH = {
  ...FULL_LAUNCH,
  executablePath: onPath('chromium-headless-shell') ?? FULL_LAUNCH.executablePath,
};

export const PHONE = {
  viewport: { width: 390, height: 844 },
  isMobile: true,
  hasTouch: true,
  reducedMotion: 'reduce',
} as const;
