import type { Octokit } from '@octokit/rest';
import { statusOf } from './errors.ts';

/** GitHub keeps deliveries for this long. */
const KEPT_MS = 3 * 24 * 60 * 60_000;
const MOST_PAGES = 100;
/** Sending these again would change nothing. */
const FINAL = [400, 413];
/** GitHub's ways to refuse one delivery, such as one that has just expired. They must not hold back the later ones. */
const REFUSED = [400, 404, 422];

/** GitHub never repeats a delivery unasked. This asks for the oldest first. */
export async function askForMissedDeliveries(app: Octokit, signal: AbortSignal): Promise<number> {
  const settled = new Set<string>();
  const missed = new Map<string, number>();
  let pages = 0;
  for await (const { data } of app.paginate.iterator('GET /app/hook/deliveries', { per_page: 100 })) {
    const recent = data.filter(({ delivered_at: at }) => !(Date.parse(at) < Date.now() - KEPT_MS));
    for (const { id, guid, status_code: status } of recent) {
      if ((status >= 200 && status < 300) || FINAL.includes(status)) settled.add(guid);
      else missed.set(guid, id);
    }
    if (recent.length < data.length || ++pages === MOST_PAGES || signal.aborted) break;
  }
  let asked = 0;
  for (const [guid, id] of [...missed].reverse()) {
    if (settled.has(guid) || signal.aborted) continue;
    try {
      await app.request('POST /app/hook/deliveries/{delivery_id}/attempts', { delivery_id: id });
      asked++;
    } catch (error) {
      if (!REFUSED.includes(statusOf(error) ?? 0)) throw error;
    }
  }
  return asked;
}
