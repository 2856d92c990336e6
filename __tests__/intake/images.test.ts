import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { createMasker } from '../../src/core/secrets.ts';
import { createForge } from '../../src/forge/github/forge.ts';
import { listening } from '../models/rig.ts';
import { type EventRig, person, startEventRig, writtenAgo } from '../support/event-rig.ts';
import { png, pngBytes } from '../support/images.ts';

let rig: EventRig;
/** A second origin, as GitHub keeps the files on. */
let storage: { origin: string; files: Map<string, Buffer>; requests: { path: string; token?: string }[] };

beforeEach(async () => {
  rig = await startEventRig();
  const origin = await listening(({ url: path = '', headers }, response) => {
    storage.requests.push({ path, token: headers.authorization });
    const file = storage.files.get(path);
    response.writeHead(file ? 200 : 404).end(file);
  });
  storage = { origin, files: new Map(), requests: [] };
  rig.github.route('GET /user-attachments/assets/:id', ({ params }) => ({
    status: 302,
    headers: { location: `${origin}/${params.id}?a=1&jwt=signed` },
  }));
});
afterEach(() => rig.close());

function upload(bytes: Buffer): string {
  const id = randomUUID();
  storage.files.set(`/${id}?a=1&jwt=signed`, bytes);
  return `${rig.github.serverUrl}/user-attachments/assets/${id}`;
}

async function seenFor(body: string) {
  const outcome = await rig.handle(rig.github.labelled(rig.github.addIssue({ body })));
  expect(outcome.conclusion).toBe('no-changes');
  return { images: rig.model.requests[0]?.images, text: rig.model.tasks[0] };
}

test("the model sees the images of the request, the issue and trusted comments, and not a stranger's", async () => {
  const { github } = rig;
  const [asked, described, added, planted] = [1, 2, 3, 4].map((width) => upload(pngBytes(width)));
  const issue = github.addIssue({
    body: `It is off.\r\n\r\n<img width="800" height="60" alt="Image" src="${described}" />`,
  });
  github.addComment(issue.number, {
    user: person('writer'),
    body: `![a](${added}) ![b](${described})`,
    ...writtenAgo(60),
  });
  github.addComment(issue.number, { user: person('stranger'), body: `![](${planted})`, ...writtenAgo(50) });

  await rig.handle(github.commented(issue, `/vibe Like this: ![](${asked})`));

  expect(rig.model.requests[0]?.images).toEqual([1, 2, 3].map((width) => png(width).data));
  expect(rig.model.tasks[0]).toContain(`- Image 1: ${asked}\n- Image 2: ${described}\n- Image 3: ${added}`);
  expect(storage.requests.map(({ token }) => token)).toEqual([undefined, undefined, undefined]);
});

test("a private repository's image comes from the address that GitHub signs", async () => {
  const address = upload(pngBytes());
  rig.github.route('GET /user-attachments/assets/:id', () => ({ status: 404 }));
  rig.github.route('POST /markdown', ({ body }) => {
    const id = body.context === rig.github.fullName && /assets\/([\w-]+)/.exec(body.text)?.[1];
    return { body: `<p><a href="x"><img src="${storage.origin}/${id}?a=1&amp;jwt=signed" alt=""></a></p>` };
  });
  const { images, text } = await seenFor(`![](${address})`);
  expect(images).toEqual([png().data]);
  expect(storage.requests).toMatchObject([{ token: undefined }]);
  expect(text + JSON.stringify(rig.emitted)).not.toContain('jwt');
});

test('nothing is requested for another address, or for an image that people do not see', async () => {
  const address = upload(pngBytes());
  const elsewhere = address.replace(rig.github.serverUrl, storage.origin);
  const unseen = [`\`![](${address})\``, `<!-- ![](${address}) -->`, `<img width=1 src="${address}">`];
  const { images, text } = await seenFor([`![](${elsewhere})`, ...unseen].join('\n\n'));
  expect([images, storage.requests]).toEqual([[], []]);
  expect(text).toContain(`${elsewhere} (only the forge's own attachments are fetched)`);
});

test('an image that cannot be shown costs neither the run nor the others, and the model is told why', async () => {
  const gone = upload(pngBytes());
  storage.files.clear();
  const files = [Buffer.concat([pngBytes(), Buffer.alloc(4e6)]), Buffer.from('<svg/>'), pngBytes().subarray(0, 30)];
  const good = Array.from({ length: 7 }, () => pngBytes());
  const { images, text } = await seenFor(
    [gone, ...[...files, ...good].map(upload)].map((each) => `![](${each})`).join(' '),
  );
  expect(images).toHaveLength(6);
  expect(text).toMatch(/cannot see.*\n.*answered 404.*\n.*over 3.75 MB.*\n.*no PNG.*\n.*damaged.*\n.*only 10 images/);
  expect(storage.requests).toHaveLength(10);
});

test('images are left out once they are too large together', async () => {
  const large = () => `![](${upload(Buffer.concat([pngBytes(), Buffer.alloc(3.5e6)]))})`;
  const { images, text } = await seenFor(`${large()} ${large()} ${large()}`);
  expect(images).toHaveLength(2);
  expect(text).toContain('the images together are too large');
});

const ID = '0b9a2f6e-1c3d-4e5f-8a7b-9c0d1e2f3a4b';

// No request is made.
test.each([
  ['github.com', `https://github.com/user-attachments/assets/${ID}`, true],
  ['github.com', `https://github.com/acme/widgets/assets/7/${ID}`, true],
  ['github.com', `https://user-images.githubusercontent.com/7/123-${ID}.png`, true],
  ['git.example', `https://git.example/storage/user/7/files/${ID}`, true],
  ['git.example', `https://media.git.example/user/7/files/${ID}`, true],
  ['git.example', `https://github.com/user-attachments/assets/${ID}`, false],
  ['git.example', `https://user-images.githubusercontent.com/7/123-${ID}.png`, false],
  ['github.com', `http://github.com/user-attachments/assets/${ID}`, false],
  ['github.com', `https://github.com@other.example/user-attachments/assets/${ID}`, false],
  ['github.com', `//github.com.other.example/user-attachments/assets/${ID}`, false],
  ['github.com', `https://github.com/user-attachments/assets/${ID}/../../../acme/secret/raw/main/a.png`, false],
  ['github.com', 'https://[', false],
])('on %s, %s is an attachment: %s', (host, address, expected) => {
  const options = { ...rig.github, serverUrl: `https://${host}`, repository: 'acme/widgets', masker: createMasker() };
  expect(createForge(options).isAttachment(address)).toBe(expected);
});
