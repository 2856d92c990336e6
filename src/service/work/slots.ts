import { unlessAborted } from '../timing.ts';

/** One run's share of `concurrency`. A run gives it back while it waits, so that it keeps no other from working. */
export interface Slot {
  giveBack(): void;
  /** `undefined` where the run still has it. */
  takeAgain(signal: AbortSignal): Promise<void> | undefined;
}

export interface Slots {
  isFree(): boolean;
  /** For a run that was just claimed. Ask `isFree` first. */
  take(inCampaign: boolean): Slot;
  /** Gives a free slot to the run of that kind that has waited longest for its own. False where none waits. */
  handOver(inCampaign: boolean): boolean;
  isWanted(): boolean;
}

/** `onChange` is told when a slot is given back or wanted. Whoever hears it decides who is next. */
export function createSlots(count: number, onChange: () => void): Slots {
  const taken = new Set<Slot>();
  const waiting = new Map<Slot, { inCampaign: boolean; resume: () => void }>();
  return {
    isFree: () => taken.size < count,
    isWanted: () => waiting.size > 0,
    take(inCampaign) {
      const slot: Slot = {
        giveBack() {
          waiting.delete(slot);
          if (taken.delete(slot)) onChange();
        },
        takeAgain(signal) {
          if (taken.has(slot)) return undefined;
          const turn = new Promise<void>((resume) => waiting.set(slot, { inCampaign, resume }));
          onChange();
          return unlessAborted(turn, signal).finally(() => waiting.delete(slot));
        },
      };
      taken.add(slot);
      return slot;
    },
    handOver(inCampaign) {
      const [slot, waiter] = [...waiting].find(([, each]) => each.inCampaign === inCampaign) ?? [];
      if (!slot || !waiter) return false;
      waiting.delete(slot);
      taken.add(slot);
      waiter.resume();
      return true;
    },
  };
}
