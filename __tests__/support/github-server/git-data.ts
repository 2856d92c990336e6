import { BOT, type Handler, invalid, type Json, NOT_FOUND, type State } from './routes.ts';
import { rulesOf } from './rulesets.ts';

const SIGNER = { name: 'GitHub', email: 'noreply@github.com' };
const BOT_AUTHOR = { name: BOT.login, email: `${BOT.id}+${BOT.login}@users.noreply.github.com` };

/** The repository, its branches and files, and the Git database API. */
export function gitDataRoutes(state: State): Record<string, Handler> {
  const { repository } = state;
  return {
    'GET ': () => ({ body: { id: 1, full_name: state.fullName, default_branch: state.defaultBranch, private: true } }),
    'GET /branches/*name': ({ params: { name = '' } }) => {
      const sha = repository.tip(name);
      const enabled = state.protectedBranches.has(name);
      // Any ruleset makes a branch protected.
      const protection = { protected: enabled || rulesOf(state, name).length > 0, protection: { enabled } };
      return sha ? { body: { name, commit: { sha }, ...protection } } : NOT_FOUND;
    },
    'GET /collaborators/:login/permission': ({ params: { login = '' } }) =>
      state.permissions[login] ? { body: { permission: state.permissions[login], user: { login } } } : NOT_FOUND,
    'GET /contents/*path': ({ params: { path = '' }, query }) => {
      const revision = query.get('ref') ?? state.defaultBranch;
      if (!repository.git(['ls-tree', revision, '--', path])) return NOT_FOUND;
      const bytes = Buffer.from(repository.read(revision, path));
      return {
        body: { type: 'file', path, size: bytes.length, encoding: 'base64', content: bytes.toString('base64') },
      };
    },
    'POST /git/blobs': ({ body }) => ({
      status: 201,
      body: { sha: repository.writeBlob(Buffer.from(body.content, body.encoding === 'base64' ? 'base64' : 'utf8')) },
    }),
    'POST /git/trees': ({ body }) => {
      const entries = body.tree.map((entry: Json) =>
        entry.content === undefined ? entry : { ...entry, sha: repository.writeBlob(entry.content) },
      );
      return { status: 201, body: { sha: repository.writeTree(body.base_tree, entries) } };
    },
    'POST /git/commits': ({ body: { tree, parents, message, author, committer } }) => {
      // Only a commit that names neither an author nor a committer is signed.
      const verified = !author && !committer;
      const sha = repository.commitTree(tree, parents, message, author ?? BOT_AUTHOR, committer ?? author ?? SIGNER);
      const verification = { verified, reason: verified ? 'valid' : 'unsigned' };
      return { status: 201, body: { sha, tree: { sha: tree }, verification } };
    },
    'POST /git/refs': ({ body: { ref, sha } }) => {
      const branch = ref.replace('refs/heads/', '');
      if (repository.tip(branch)) return { status: 422, body: { message: 'Reference already exists' } };
      repository.setBranch(branch, sha);
      return { status: 201, body: { ref, object: { sha } } };
    },
    'PATCH /git/refs/*ref': ({ params: { ref = '' }, body: { sha, force } }) => {
      const branch = ref.replace('heads/', '');
      const tip = repository.tip(branch);
      if (!tip) return invalid('Reference does not exist');
      if (!force && !repository.isAncestor(tip, sha)) return invalid('Update is not a fast forward');
      repository.setBranch(branch, sha);
      return { body: { ref: `refs/${ref}`, object: { sha } } };
    },
  };
}
