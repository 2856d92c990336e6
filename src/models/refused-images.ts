// A model may take no images, and any server may find one damaged or too large. Each says so in its own words, so the
// test is whether the request passes without the image. The model is then told of it, in this and every later request.
import { type Emit, warning } from '../core/events.ts';
import { imagesOf, type ModelRequest, withoutImages } from '../core/model.ts';
import type { Image } from '../core/tool.ts';
import type { Failure, FailureKind } from './failure.ts';
import type { Call } from './retry.ts';

const MAY_BE_AN_IMAGE: readonly FailureKind[] = ['rejected', 'too-long'];
const TAKES_NONE = /not support|unsupported content|not a multimodal|only supported by|expected a string/i;
/** Each try sends the whole request again. */
const MOST_SINGLE_TRIES = 8;

export function withImageFallback(call: Call, emit: Emit): Call {
  // An accepted image is never taken out again: caches and thinking blocks are bound to it.
  const accepted = new WeakSet<Image>();
  const refused = new WeakSet<Image>();

  const without = (request: ModelRequest, suspects: readonly Image[]): ModelRequest => {
    const leftOut = (image: Image) => refused.has(image) || suspects.includes(image);
    const why = 'the model server did not accept it';
    return { ...request, messages: request.messages.map((message) => withoutImages(message, leftOut, why)) };
  };

  return async (request) => {
    const fresh = request.messages.flatMap(imagesOf).filter((image) => !accepted.has(image) && !refused.has(image));
    const first = await call(without(request, []));
    if (!('kind' in first)) {
      for (const image of fresh) accepted.add(image);
      return first;
    }

    let failure = first;
    for (const suspects of suspectsAmong(fresh, first)) {
      if (!MAY_BE_AN_IMAGE.includes(failure.kind)) break;
      const maxOutputTokens = (await request.meter?.renew()) ?? request.maxOutputTokens;
      const result = await call(without({ ...request, maxOutputTokens }, suspects));
      if ('kind' in result) {
        failure = result;
        continue;
      }
      for (const image of fresh) (suspects.includes(image) ? refused : accepted).add(image);
      const what = suspects.length === 1 ? 'an image' : `${suspects.length} images`;
      emit(warning(`The model server did not accept ${what} (${first.detail}). The model is told what is missing.`));
      return result;
    }
    return failure;
  };
}

/** One damaged image should not cost the others, so each is first left out alone. */
function suspectsAmong(fresh: readonly Image[], { kind, detail }: Failure): (readonly Image[])[] {
  if (fresh.length === 0) return [];
  const singly =
    kind === 'rejected' && fresh.length > 1 && fresh.length <= MOST_SINGLE_TRIES && !TAKES_NONE.test(detail);
  return [...(singly ? fresh.map((image) => [image]) : []), fresh];
}
