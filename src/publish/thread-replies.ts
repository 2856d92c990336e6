// The agent's replies to review threads. Each is posted once, however often the Proposal is published.
import { messageOf } from '../core/errors.ts';
import type { Comment } from '../forge/events.ts';
import { failureOf } from '../forge/forge.ts';
import { createEscaper } from '../report/escaper.ts';
import { count, paragraphs } from '../report/lists.ts';
import { quoteProse } from '../report/prose.ts';
import type { PublishContext } from './context.ts';
import { replyMarker, replyMarkerIn } from './reply-marker.ts';

const ATTEMPTS = 3;
const REPLY_CHARACTERS = 6000;

/** The threads that may get a reply. They come from the publisher's own reading of the forge, never from the Proposal. */
export interface OpenToReplies {
  readonly pull: number;
  /** The first comment of each. */
  readonly threads: readonly Comment[];
}

/** Posts what is not there yet. A refusal is noted. Any other failure is thrown, so that publishing is tried again. */
export async function postReplies(allowed: OpenToReplies | undefined, publishing: PublishContext, remark?: string) {
  const { forge, report, settings, masker, note } = publishing;
  const replies = new Map((report.replies ?? []).map(({ thread, text }) => [thread, text]));
  const wanted = (allowed?.threads ?? []).filter(({ id }) => replies.get(id)?.trim());
  if (wanted.length < replies.size)
    note(
      `${count(replies.size - wanted.length, 'reply', 'replies')} went to no review thread of this request. \`report.json\` has the text.`,
    );
  if (!allowed || wanted.length === 0) return;

  const md = createEscaper({ ...settings, maskSecretsAndPatterns: masker.maskSecretsAndPatterns });
  const findAnswered = async (): Promise<Set<number | undefined>> => {
    const markers = (await forge.listReviews(allowed.pull)).map(({ body }) => replyMarkerIn(body));
    return new Set(markers.filter((marker) => marker?.run === report.id).map((marker) => marker?.thread));
  };
  let answered = await findAnswered();
  for (const first of wanted) {
    const body = paragraphs(
      replyMarker({ run: report.id, thread: first.id }),
      quoteProse(replies.get(first.id) ?? '', md, REPLY_CHARACTERS),
      remark && md.words(remark),
    );
    for (let attempt = 1; !answered.has(first.id); attempt++) {
      try {
        await forge.replyInThread(allowed.pull, first, masker.maskSecrets(body));
        break;
      } catch (error) {
        if (failureOf(error) === 'refused' || failureOf(error) === 'not-found') {
          note(`${messageOf(error)} \`report.json\` has the reply.`);
          break;
        }
        await forge.backOff(attempt);
        // A request that answered 502 may have worked.
        answered = await findAnswered();
        if (attempt >= ATTEMPTS && !answered.has(first.id)) throw error;
      }
    }
  }
}
