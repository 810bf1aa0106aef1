// Finds what both devices wrote down, and where the phone's other actions belong among the DM's.
import { dequal } from 'dequal/lite';
import type { SentAction, Stamp } from '../table/schema/handover';
import type { PastEntry, PastStep } from '../table/schema/secrets';
import type { Member } from '../table/schema/table';
import { isFromPhone, type Arriving, type Timeline } from './history';
import { onBody, signatureOf, STEP_KINDS } from './steps';
import { talliesOf } from './tallies';

/**
 * Whether the phone had yet to hear of an entry.
 * @param device This one. A restored backup is a new device, whose codes come after all the old one's.
 */
export function isUnheard(entry: PastEntry, heard: Stamp, device: string): boolean {
  if (isFromPhone(entry)) return false;
  const { shown } = entry;
  return shown.from === heard.from ? heard.number <= shown.number : heard.from !== device;
}

export interface Matched extends Arriving {
  /** The index in the history of the same action, entered here. */
  twin: number | null;
}

function isDownBy({ steps }: PastEntry): boolean {
  return steps.some((step) => step.kind === 'event' && step.event.kind === 'downBy');
}

function patientOf(steps: PastStep[]): string | null {
  return steps.find((step) => step.kind === 'give')?.patient ?? null;
}

function isTwin(action: SentAction, entry: PastEntry, member: Member): boolean {
  const signature = signatureOf(action.steps, member);
  const patients = [patientOf(action.steps), patientOf(entry.steps)];
  // A phone only spends a spell that the DM then aims, even if it catches its own caster.
  const isCure = entry.steps.some(({ kind }) => kind === 'heal');
  const cost = isCure ? entry.steps : entry.steps.filter(({ kind }) => kind === 'tally');
  return (
    signature !== null &&
    [entry.steps, cost].some((steps) => signature === signatureOf(steps, member)) &&
    (entry.by === 'here' || signature === 'renew') &&
    (patients.includes(null) || patients[0] === patients[1])
  );
}

/** The DM may have entered the cure and not the potion that paid for it. */
function lacking({ steps }: SentAction, twin: PastEntry): PastStep[] {
  const isShared = (step: PastStep): boolean =>
    (onBody(step) && step.kind !== 'time') ||
    step.kind === 'renew' ||
    twin.steps.some((own) => dequal(own, step));
  return steps.filter((step) => !isShared(step));
}

/** Leaves out the hit points of what was told. Temporary ones stay, unless a blow came after. */
function untold(steps: PastStep[], later: SentAction[]): PastStep[] {
  const struck = later.some((action) => action.steps.some(({ kind }) => kind === 'damage'));
  return steps.filter(
    ({ kind }) => STEP_KINDS[kind] !== 'hitPoints' && !(kind === 'tempHp' && struck),
  );
}

/**
 * Pairs each action with the first entry here that is the same, and that the phone had not heard of.
 * A drop that the DM entered as "down by 4" holds all the hit points before it, as a word does.
 * @param toldUpTo The index of the last action that the DM has heard by voice, or −1.
 */
export function match(
  member: Member,
  history: PastEntry[],
  actions: SentAction[],
  { toldUpTo, device }: { toldUpTo: number; device: string },
): Matched[] {
  const taken = new Set<number>();
  let told = toldUpTo;
  const pairs = actions.map((action, at) => {
    const find = (test: (entry: PastEntry) => boolean): number =>
      history.findIndex(
        (entry, index) =>
          !taken.has(index) &&
          !entry.action &&
          isUnheard(entry, action.heard, device) &&
          test(entry),
      );
    let twin = find((entry) => isTwin(action, entry, member));
    if (twin < 0 && action.fell !== null) {
      twin = find((entry) => entry.fell !== null && (at <= toldUpTo || isDownBy(entry)));
      if (twin >= 0) told = Math.max(told, at);
      taken.add(twin);
      return { action, twin: twin < 0 ? null : twin, steps: action.steps };
    }
    taken.add(twin);
    const entry = history[twin];
    return {
      action,
      twin: entry ? twin : null,
      steps: entry ? lacking(action, entry) : action.steps,
    };
  });
  // The same night has renewed what the phone spent before it.
  const night = pairs.findLastIndex(
    ({ twin, action }) => twin !== null && action.steps.some(({ kind }) => kind === 'renew'),
  );
  const tallies = talliesOf(member);
  const isDaily = (step: PastStep): boolean =>
    step.kind === 'tally' && (tallies.get(step.key)?.kind ?? 'daily') === 'daily';
  return pairs.map((pair, at) => {
    const steps = at < night ? pair.steps.filter((step) => !isDaily(step)) : pair.steps;
    return at <= told
      ? { ...pair, told: true, steps: untold(steps, actions.slice(at + 1, told + 1)) }
      : { ...pair, steps };
  });
}

/** Whether its place in the order can change hit points. */
export function weighs({ steps, told }: Arriving): boolean {
  const moves = (step: PastStep): boolean =>
    onBody(step) || 'weighs' in step || (step.kind === 'edit' && 'maxHp' in step.to);
  return !told && steps.some(moves);
}

/**
 * Sets the actions among the DM's entries. They keep their order, and each comes as late as it can
 * while still before any later action's twin.
 * @param first Whether they come before a drop that the phone had not heard of. Otherwise nothing
 * is set before an entry that may have rolled dice.
 */
export function placed(
  history: PastEntry[],
  matched: Matched[],
  first: boolean,
  device: string,
): Timeline {
  const lastDice = history.findLastIndex(({ down }) => down);
  const twins = matched.map(({ twin }) => twin);
  let earliest =
    1 +
    history.findLastIndex(
      ({ action, by, steps }) => action && by !== 'voice' && steps.some(onBody),
    );
  const places = matched.map((each, at) => {
    const isLater = (entry: PastEntry, index: number): boolean =>
      twins.includes(index)
        ? twins.indexOf(index) > at && entry.steps.some(onBody)
        : entry.fell !== null && isUnheard(entry, each.action.heard, device);
    const from = Math.max(earliest, first ? 0 : lastDice + 1);
    const before = history.findIndex((entry, index) => index >= from && isLater(entry, index));
    const place = weighs(each) && before >= 0 ? before : history.length;
    if (weighs(each)) earliest = place;
    if (each.twin !== null && history[each.twin]?.steps.some(onBody))
      earliest = Math.max(earliest, each.twin + 1);
    return place;
  });
  // What has no weight goes with the next action that has, so as to keep its order.
  const at = (index: number): Matched[] =>
    matched.filter((_, from) => Math.min(...places.slice(from)) === index);
  return [...history.flatMap((entry, index) => [...at(index), entry]), ...at(history.length)];
}
