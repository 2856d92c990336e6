// The files that people upload into a text. A text can name any address, and only the forge's own are ever requested.
import { messageOf } from '../../core/errors.ts';
import { ForgeError } from '../forge.ts';
import type { Client } from './client.ts';

const TIMEOUT_MS = 30_000;
const ID = String.raw`(?<id>[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})`;
/** Today's form, a repository's older one, and Enterprise Server's. */
const ON_GITHUB = new RegExp(
  String.raw`^/(user-attachments/assets|[\w.-]+/[\w.-]+/assets/\d+|(storage/)?user/\d+/files)/${ID}$`,
);
const ON_GITEA = new RegExp(`/attachments/${ID}$`);
const ON_OLD_HOST = new RegExp(String.raw`^/\d+/\d+-${ID}\.\w+$`);

export function attachmentsOf(client: Client, serverUrl: string, signal: AbortSignal | undefined) {
  const { kind, octokit, owner, repo } = client;
  const server = new URL(serverUrl);

  const locate = (address: string): { url: string; id: string } | undefined => {
    const page = `${serverUrl}/${owner}/${repo}/`;
    if (!URL.canParse(address, page)) return undefined;
    const { origin, pathname } = new URL(address, page);
    const forms: Record<string, RegExp | false> = {
      'https://user-images.githubusercontent.com': server.origin === 'https://github.com' && ON_OLD_HOST,
      [`https://media.${server.host}`]: kind === 'github' && ON_GITHUB,
      [server.origin]: kind === 'github' ? ON_GITHUB : ON_GITEA,
    };
    const id = (forms[origin] || undefined)?.exec(pathname)?.groups?.id;
    // Gitea has several paths for one file, and takes a token only on this one.
    return id ? { id, url: kind === 'gitea' ? `${serverUrl}/attachments/${id}` : origin + pathname } : undefined;
  };

  /** In a private repository GitHub refuses most tokens at the address itself, and signs another when it renders it. */
  const signedAddress = async (url: string, id: string): Promise<string | undefined> => {
    const rendering = octokit.rest.markdown.render({ text: `![](${url})`, mode: 'gfm', context: `${owner}/${repo}` });
    const { data } = await rendering.catch(() => ({ data: '' }));
    const source = /<img[^>]* src="(https?:[^"]+)"/.exec(data)?.[1]?.replaceAll('&amp;', '&');
    return source !== url && source?.includes(id) ? source : undefined;
  };

  return {
    isAttachment: (address: string): boolean => locate(address) !== undefined,

    async readAttachment(address: string, mostBytes: number): Promise<Buffer> {
      const found = locate(address);
      if (!found) throw new ForgeError('refused', 'it is not an attachment of this forge');
      const signed = kind === 'github' ? await signedAddress(found.url, found.id) : undefined;
      const needsToken = !signed && new URL(found.url).origin === server.origin;
      try {
        // `fetch` drops the token at a redirect to another origin, such as the forge's storage.
        const response = await client.fetch(signed ?? found.url, {
          headers: needsToken ? { authorization: `token ${await client.token()}` } : {},
          signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), signal ?? []].flat()),
        });
        if (response.ok) return await firstBytes(response, mostBytes);
        await response.body?.cancel();
        throw new Error(`the forge answered ${response.status}`);
      } catch (error) {
        signal?.throwIfAborted();
        throw new ForgeError('uncertain', messageOf(error));
      }
    },
  };
}

async function firstBytes({ body }: Response, most: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    chunks.push(chunk);
    length += chunk.length;
    if (length >= most) break;
  }
  return Buffer.concat(chunks, Math.min(length, most));
}
