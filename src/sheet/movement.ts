import type { Edition } from '../rules/options';
import type { Sheet } from './sheet';

/** "12" in AD&D and "30 ft" in 3.5; nothing until it is typed. */
export function movementText({ adnd, d20 }: Sheet, edition: Edition): string {
  if (edition === 'adnd') return String(adnd.movement ?? '');
  return d20.speed === null ? '' : `${d20.speed} ft`;
}
