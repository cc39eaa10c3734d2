import { monthEnd, shiftDays, todayIn } from 'tessera-esg/registry';
import type { Schedule } from '../../../contract/subscriptions';

const DAY_MS = 86_400_000;

/** When a named range moves on. */
export const EACH_MIDNIGHT: Schedule = { every: 'day', weekday: 1, monthDay: 1, time: '00:00' };

/** What a zone's clocks show at an instant, as if that were UTC. */
function wallClock(instant: number, timeZone: string): number {
  const shown = new Date(instant).toLocaleString('sv-SE', { timeZone });
  return Date.parse(`${shown.replace(' ', 'T')}Z`);
}

/** A time that the clocks show twice is the first. One that they skip is as much later as they jump. */
export function instantOf(day: string, time: string, timeZone: string): string {
  const wanted = Date.parse(`${day}T${time}:00Z`);
  const byOffsetAt = (instant: number): number => wanted - (wallClock(instant, timeZone) - instant);
  const [before, after] = [byOffsetAt(wanted - DAY_MS), byOffsetAt(wanted + DAY_MS)];
  const found = [before, after].find((instant) => wallClock(instant, timeZone) === wanted);
  return new Date(found ?? before).toISOString();
}

function fallsOn({ every, weekday, monthDay }: Schedule, day: string): boolean {
  if (every === 'week') return new Date(day).getUTCDay() === weekday % 7;
  const last = Number(monthEnd(day).slice(8));
  return every === 'day' || Number(day.slice(8)) === Math.min(monthDay, last);
}

/** The first time after `now`, so the times that were missed meanwhile are passed over. */
export function nextTime(
  schedule: Schedule,
  timeZone: string,
  now: Date,
): { next_day: string; next_at: string } {
  for (let day = shiftDays(todayIn(timeZone, now), -1); ; day = shiftDays(day, 1)) {
    if (!fallsOn(schedule, day)) continue;
    const at = instantOf(day, schedule.time, timeZone);
    if (at > now.toISOString()) return { next_day: day, next_at: at };
  }
}
