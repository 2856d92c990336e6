/**
 * Keeps a page current by polling, which any machine can answer and any proxy carries. It only moves elements that the
 * server rendered and escaped; it builds no markup. Every page works without it.
 */
export const SCRIPT = `
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const one = (selector, root = document) => root.querySelector(selector);
const reopen = () => location.replace(location.pathname + location.search);

/** Calls \`apply\` with each answer until it gives no further address. A hidden tab asks nothing. */
async function poll(next, apply) {
  while (next) {
    await sleep(next.wait);
    if (document.hidden) {
      await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
    }
    try {
      const response = await fetch(next.url, { signal: AbortSignal.timeout(15000) });
      if (response.status === 401 || response.status === 404) return reopen();
      if (!response.ok) throw new Error(response.statusText, { cause: response.status });
      next = apply(new DOMParser().parseFromString(await response.text(), 'text/html'));
      one('#connection').textContent = '';
    } catch ({ cause }) {
      one('#connection').textContent = (cause === 503 ? 'The service or its database' : 'The service') + ' is not answering. Trying again…';
      next = { url: next.url, wait: 2000 };
    }
  }
}

/** Each region as the server last sent it. The page's own copy differs as soon as the reader folds something. */
const served = new Map([...document.querySelectorAll('[data-region]')].map((region) => [region.id, region.innerHTML]));

/** Replaces the regions that changed, and keeps the keyboard's place in them. */
function swapRegions(fresh) {
  for (const region of fresh.querySelectorAll('[data-region]')) {
    const old = document.getElementById(region.id);
    if (!old || served.get(region.id) === region.innerHTML) continue;
    served.set(region.id, region.innerHTML);
    const focused = old.contains(document.activeElement) && document.activeElement.dataset.focus;
    old.replaceChildren(...region.childNodes);
    if (focused) one('[data-focus="' + CSS.escape(focused) + '"]', old)?.focus({ preventScroll: true });
  }
}

/** A result whose call came in an earlier answer completes that call's row, which stays open if it was. */
function addRow(list, row) {
  const key = row.dataset.answers;
  const call = key && [...list.querySelectorAll('[data-awaits]')].findLast((open) => open.dataset.awaits === key);
  if (!call) return list.append(row);
  call.className = row.className;
  delete call.dataset.awaits;
  one('.outcome', call).replaceWith(one('.outcome', row));
  one('details', call).append(one('.output', row));
  const reason = one('.reason', row);
  if (reason) one('details', call).after(reason);
}

function followRun(timeline) {
  const pane = one('.pane', timeline);
  const next = ({ dataset }) => dataset.next && { url: dataset.next, wait: Number(dataset.wait) };
  if (timeline.dataset.active === 'true') pane.scrollTop = pane.scrollHeight;
  void poll(next(timeline), (fresh) => {
    const update = one('#timeline', fresh);
    const following = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 40;
    for (const row of [...one('ol', update).children]) addRow(one('ol', timeline), row);
    if (following && timeline.dataset.active === 'true') pane.scrollTop = pane.scrollHeight;
    if (document.title !== fresh.title) one('#notice')?.remove();
    timeline.dataset.active = update.dataset.active;
    swapRegions(fresh);
    if (document.title !== fresh.title) one('#announcement').textContent = document.title = fresh.title;
    return next(update);
  });
}

function followList() {
  const again = { url: location.href, wait: 5000 };
  void poll(again, (fresh) => {
    swapRegions(fresh);
    return again;
  });
}

/** A link from another site arrives without the session's cookie. A request of our own has it. */
async function resumeSession() {
  const response = await fetch(location.href, { method: 'HEAD', redirect: 'manual' });
  if (response.ok || response.status === 404) reopen();
}

if (one('#timeline')) followRun(one('#timeline'));
if (one('[data-follow]')) followList();
if (one('.sign-in') && location.pathname !== '/sign-in') void resumeSession();
`;
