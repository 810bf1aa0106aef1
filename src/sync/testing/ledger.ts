// A plain list of what was entered for one character, in the order that the DM's device should
// have it. It imports nothing of `sync`. The state is found by playing the whole list on a new table.
import { dequal } from 'dequal/lite';
import type { Rules } from '../../rules/options';
import { DAY } from '../../rules/time';
import { withHp } from '../../rules/vitals';
import type { CharacterBasics } from '../../sheet/character';
import { passTime } from '../../table/commands/time';
import type { Command } from '../../table/play';
import type { Table } from '../../table/schema/table';
import { Game } from '../../table/testing/game';

export type Counts = Record<string, number>;

/** Something that a player or the DM entered. */
export interface Deed {
  /** Two deeds with the same one are the same action. */
  same?: string;
  /** What it does to hit points or effects. */
  body?: Command;
  /** The same for a deed whose hit points the DM has heard by voice. */
  told?: Command;
  kind: 'blow' | 'cure' | 'temp' | 'effect' | 'time' | 'downBy' | 'word' | 'sheet';
  /** Added to the sheet's counts. */
  counts?: Counts;
  renews?: boolean;
  /** Corrections, each from one figure to another. */
  edits?: Record<string, [from: number, to: number]>;
  /** Time that a phone passed, and its clock afterwards. */
  span?: { seconds: number; until: number };
  /** Of the DM's word. */
  word?: { hp: number; tempHp: number; set: Command };
}

/** A deed on a phone. */
export interface Sent extends Deed {
  /** When the DM's last code that the phone had taken was made. */
  heard: number;
  fell: boolean;
  withdraws?: Sent;
}

interface Line {
  deed: Deed;
  /** When the DM entered it. Null if it came from the phone. */
  at: number | null;
  /** The phone's deed that it is, or is the same as. */
  sent?: Sent;
  body?: Command;
  /** What it did add to the counts and the figures. */
  counts: Counts;
  figures: Counts;
  isTold?: boolean;
  /** What it last came to, to save playing it again from the same start. */
  played?: { given: unknown[]; table: Table };
}

/** The DM's answers during one scan, by their kind. */
export type Answers = Record<'order' | 'withdraw' | 'word', string[]>;

export interface Start {
  rules: Rules;
  basics: CharacterBasics;
  counts: Counts;
  daily: string[];
  draw: (sides: number) => number;
}

/** Answers that let time pass, and leave the dead so. */
export const GO_ON = ['pass', 'end', 'apply'];

function goingOn(command: Command): Command {
  return (play) => {
    play.choose = (_, { choices }) => choices.find(({ value }) => GO_ON.includes(value))!.value;
    return command(play);
  };
}

function correction({ maxHp = 0, con = 0, level = 0, scars = 0 }: Counts): Command {
  return (play) => {
    const [member] = play.party;
    const { character, health } = member!;
    const before = play.body(character.id).maxHp;
    member!.character = {
      ...character,
      maxHp: character.maxHp + maxHp,
      con: character.con + con,
      classes: character.classes.map((each) => ({ ...each, level: each.level + level })),
      injuries: character.injuries.length + scars > 0 ? ['Scar'] : [],
    };
    const body = play.body(character.id);
    const hp = Math.max(1, health.vitals.hp + body.maxHp - before);
    if (health.vitals.state.kind === 'up')
      member!.health = { ...health, vitals: withHp(health.vitals, hp, body) };
    return 'Correct';
  };
}

export class Ledger {
  lines: Line[] = [];
  counts: Counts;
  /** How many of the phone's deeds it has had. */
  taken = 0;
  /** Seconds towards the day that mends a point of Con. */
  private waited = 0;
  /** The DM's clock. */
  clock = 0;
  /** Doubles of the last scan. */
  doubles: Sent[] = [];
  private readonly game: Game;
  private readonly first: Table;

  constructor(private readonly start: Start) {
    this.counts = start.counts;
    this.game = Object.assign(new Game(start.rules, [start.basics]), { draw: start.draw });
    this.first = this.game.table;
  }

  copy(): Ledger {
    const lines = this.lines.map((line) => ({ ...line }));
    return Object.assign(Object.create(Ledger.prototype), this, { lines });
  }

  /** The character after each line, with the start first. */
  play(lines = this.lines) {
    const { game } = this;
    const { name } = this.start.basics;
    game.table = this.first;
    const states = [game.table.members[name]!];
    for (const line of lines) {
      const { body, figures, played } = line;
      const given = [game.table, body, figures];
      if (played?.given.every((each, at) => each === given[at])) game.table = played.table;
      else {
        if (Object.keys(figures).length > 0) game.dm(correction(figures));
        if (body) game.dm(goingOn(body));
        line.played = { given, table: game.table };
      }
      states.push(game.table.members[name]!);
    }
    const isUp = (at: number) => states[at]!.health.vitals.state.kind === 'up';
    return {
      member: states.at(-1)!,
      view: game.view.party[0]!,
      fell: lines.map((_, at) => isUp(at) && !isUp(at + 1)),
      down: lines.map((_, at) => !isUp(at) || !isUp(at + 1)),
    };
  }

  private add(counts: Counts = {}, renews = false): Counts {
    const before = this.counts;
    const after = { ...before };
    if (renews) for (const name of this.start.daily) after[name] = 0;
    for (const [name, by] of Object.entries(counts)) after[name] = Math.max(0, after[name]! + by);
    this.counts = after;
    return Object.fromEntries(
      Object.keys(after).map((name) => [name, after[name]! - before[name]!]),
    );
  }

  private figure(name: string): number {
    const { basics } = this.start;
    const first = { ...basics, level: basics.classes![0]!.level, scars: 0 } as unknown as Counts;
    return this.lines.reduce((sum, { figures }) => sum + (figures[name] ?? 0), first[name]!);
  }

  /** The same correction on both counts once, and different ones add up. */
  private corrected(edits: Deed['edits'] = {}): Counts {
    const changes = Object.entries(edits).map(([name, [from, to]]) => [
      name,
      this.figure(name) === to ? 0 : to - from,
    ]);
    return Object.fromEntries(changes.filter(([, by]) => by !== 0));
  }

  /** Time counts towards mending only the Con damage that the DM's device knew of as it passed. */
  private timed(passing: Command, at: number): Command {
    const before = this.lines.slice(0, at);
    const mends = this.play(before).member.character.conDamage > 0;
    const abilityClock = mends ? this.waited : -2 * DAY;
    const body: Command = (play) => {
      const [member] = play.party;
      member!.health = { ...member!.health, abilityClock };
      return passing(play);
    };
    const line = { deed: { kind: 'time' }, at: null, body, counts: {}, figures: {} } as const;
    if (mends) this.waited = this.play([...before, { ...line }]).member.health.abilityClock!;
    return body;
  }

  /** On the DM's device. What changes nothing for someone who is up is no entry. */
  enter(deed: Deed, at: number) {
    const before = this.play().member;
    const counts = this.add(deed.counts, deed.renews);
    const body = deed.kind === 'time' ? this.timed(deed.body!, this.lines.length) : deed.body;
    this.lines.push({ deed, at, body, counts, figures: this.corrected(deed.edits) });
    const after = this.play().member;
    const idle = dequal(
      [before.health, before.effects, before.character],
      [after.health, after.effects, after.character],
    );
    const isBare = deed.kind !== 'time' && !deed.counts && !Object.values(counts).some(Boolean);
    if (idle && isBare && after.health.vitals.state.kind === 'up') this.lines.pop();
  }

  /** Corrections hold for all that is played again. */
  private replayFrom(at: number) {
    const figures: Counts = {};
    for (const line of this.lines.slice(at)) {
      for (const [name, by] of Object.entries(line.figures))
        figures[name] = (figures[name] ?? 0) + by;
      line.figures = {};
    }
    this.lines.splice(at, 0, { deed: { kind: 'sheet' }, at: null, counts: {}, figures });
  }

  withdraw(sent: Sent, answers: Answers) {
    for (const line of this.lines) if (line.sent === sent && line.at !== null) delete line.sent;
    const own = this.lines.filter((line) => line.sent === sent);
    const at = this.lines.findIndex((line) => own.includes(line) && line.body);
    if (at >= 0 && this.play().down.slice(at).includes(true)) {
      const answer = answers.withdraw.shift();
      if (!answer)
        throw new Error('The DM was not asked about dice that rest on an undone action.');
      if (answer === 'keep') return;
    }
    for (const line of own) {
      this.add(Object.fromEntries(Object.entries(line.counts).map(([name, by]) => [name, -by])));
      const back = Object.entries(line.deed.edits ?? {}).map(([name, [from, to]]) => [
        name,
        [to, from],
      ]);
      const figures = this.corrected(Object.fromEntries(back));
      Object.assign(line, { body: undefined, sent: undefined, deed: { kind: 'sheet' } });
      this.lines.push({ deed: { kind: 'sheet' }, at: null, counts: {}, figures });
    }
    if (at >= 0) this.replayFrom(at);
  }

  private isUnheard({ at }: Line, { heard }: Sent) {
    return at !== null && at > heard;
  }

  /** Only the time that the DM's clock has not counted, and only for someone who is up. */
  private passing({ seconds, until }: NonNullable<Deed['span']>, at: number) {
    const left = Math.min(seconds, until - this.clock);
    return left > 0 && this.play(this.lines.slice(0, at)).view.hp > 0
      ? this.timed(passTime(left), at)
      : undefined;
  }

  private lineFor(sent: Sent, deed: Deed, isTold = false, before = this.lines.length): Line {
    const counts = this.add(deed.counts, deed.renews);
    const figures = this.corrected(deed.edits);
    const edits = Object.entries(figures).map(([name, by]) => [
      name,
      [this.figure(name), this.figure(name) + by],
    ]);
    const body = isTold ? deed.told : deed.span ? this.passing(deed.span, before) : deed.body;
    return {
      deed: { ...deed, edits: Object.fromEntries(edits) },
      at: null,
      sent,
      body,
      counts,
      figures,
      isTold,
    };
  }

  countBoth(sent: Sent) {
    const twin = this.lines.find((line) => line.sent === sent && line.at !== null)!;
    delete twin.sent;
    const shared = Object.entries(sent.counts ?? {}).filter(
      ([name, by]) => twin.deed.counts?.[name] === by,
    );
    const body = sent.kind === 'time' ? undefined : sent.body;
    this.lines.push(
      this.lineFor(sent, { ...sent, body, span: undefined, counts: Object.fromEntries(shared) }),
    );
  }

  private run(all: Sent[], allTold: boolean, answers: Answers) {
    const { fell, down } = this.play();
    const past = [...this.lines];
    const earliest = 1 + past.findLastIndex(({ sent, body, isTold }) => sent && body && !isTold);
    let told = allTold ? all.length - 1 : -1;
    const twins = all.map((sent, index) => {
      const open = past.filter((line) => !line.sent && this.isUnheard(line, sent));
      let twin = open.find(({ deed }) => sent.same && deed.same === sent.same);
      if (!twin && sent.fell) {
        twin = open.find(
          (line) => fell[past.indexOf(line)] && (allTold || line.deed.kind === 'downBy'),
        );
        if (twin) told = Math.max(told, index);
      }
      if (twin) twin.sent = sent;
      return twin;
    });
    const night = all.findLastIndex((sent, index) => sent.renews && twins[index]);
    const arriving = all.map((sent, index) => {
      const twin = twins[index];
      const isSame = twin && twin.deed.same === sent.same;
      const counts = Object.entries(sent.counts ?? {}).filter(
        ([name, by]) =>
          !(isSame && twin.deed.counts?.[name] === by) &&
          !(index < night && this.start.daily.includes(name)),
      );
      const struck = all.slice(index + 1, told + 1).some(({ kind }) => kind === 'blow');
      const deed: Deed = { ...sent, counts: Object.fromEntries(counts) };
      if (isSame)
        Object.assign(deed, {
          renews: false,
          told: undefined,
          body: sent.kind === 'time' ? sent.body : undefined,
        });
      if (sent.kind === 'temp' && struck) deed.told = undefined;
      if (isSame && index > told) this.doubles.push(sent);
      return { sent, deed, isTold: index <= told };
    });
    const placesFor = (early: boolean) => {
      let from = earliest;
      return arriving.map(({ sent, deed, isTold }, index) => {
        const weighs = !isTold && (deed.body || deed.edits?.maxHp);
        const start = Math.max(from, early ? 0 : down.lastIndexOf(true) + 1);
        const before = past.findIndex(
          (line, at) =>
            at >= start &&
            (twins.includes(line)
              ? twins.indexOf(line) > index && line.body
              : fell[at] && this.isUnheard(line, sent)),
        );
        const place = weighs && before >= 0 ? before : past.length;
        if (weighs) from = place;
        if (twins[index]?.body) from = Math.max(from, past.indexOf(twins[index]) + 1);
        return place;
      });
    };
    const [early, late] = [placesFor(true), placesFor(false)];
    const inDoubt = !dequal(early, late);
    const answer = inDoubt ? answers.order.shift() : undefined;
    const arrange = (places: number[]) => {
      this.lines = [...past];
      if (Math.min(...places) < past.length) this.replayFrom(Math.min(...places));
      arriving.forEach(({ sent, deed, isTold }, index) => {
        const next = past[Math.min(...places.slice(index))];
        const at = next ? this.lines.indexOf(next) : this.lines.length;
        this.lines.splice(at, 0, this.lineFor(sent, deed, isTold, at));
      });
    };
    if (inDoubt && !answer) {
      const [one, other] = [early, late].map((places) => {
        const saved = {
          counts: this.counts,
          waited: this.waited,
          figures: past.map(({ figures }) => figures),
        };
        arrange(places);
        const { vitals } = this.play().member.health;
        past.forEach((line, at) => (line.figures = saved.figures[at]!));
        [this.counts, this.waited] = [saved.counts, saved.waited];
        return vitals;
      });
      if (!dequal(one, other)) throw new Error('The DM was not asked which came first.');
    }
    arrange(answer === 'phone' ? early : late);
  }

  /** What was told by voice is left out, unless the DM never entered it. */
  private settle(told: Sent[], answers: Answers): string {
    const { hp, tempHp } = told.at(-1)!.word!;
    const first = told.find(({ kind }) => ['blow', 'cure', 'time'].includes(kind));
    const { view, fell, down } = this.play();
    const isEntered = (line: Line, at: number) =>
      (line.deed.kind === 'time' ? fell[at] : down[at]) && this.isUnheard(line, first!);
    if (!first || (view.hp === hp && view.tempHp === tempHp) || this.lines.some(isEntered))
      return 'mine';
    return answers.word.shift() ?? 'both';
  }

  /** A phone's code, with all that it had entered since this character was handed over. */
  scan(all: Sent[], answers: Answers) {
    const fresh = all.slice(this.taken);
    this.taken = Math.max(this.taken, all.length);
    this.doubles = [];
    for (const { withdraws } of fresh)
      if (withdraws && !fresh.includes(withdraws)) this.withdraw(withdraws, answers);
    const live = fresh.filter(
      (sent) => !sent.withdraws && !fresh.some(({ withdraws }) => withdraws === sent),
    );
    const told = live.slice(0, 1 + live.findLastIndex(({ word }) => word));
    if (told.length > 0) {
      const answer = this.settle(told, answers);
      this.run(told, answer !== 'both', answers);
      const word = told.at(-1)!;
      if (answer === 'theirs')
        this.lines.push(this.lineFor(word, { kind: 'cure', body: word.word!.set }));
    }
    this.run(live.slice(told.length), false, answers);
  }
}
