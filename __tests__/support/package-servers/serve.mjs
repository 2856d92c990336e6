// Runs in a container and serves the files under /srv. A path with `private` in it needs the token in TOKEN.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join, normalize } from 'node:path';

const INDEXES = { '': 'application/octet-stream', 'index.json': 'application/json', 'index.html': 'text/html' };

function authorized({ headers }) {
  const [scheme, value = ''] = (headers.authorization ?? '').split(' ');
  return (scheme === 'Basic' ? atob(value).split(':')[1] : value) === process.env.TOKEN;
}

createServer(async (request, response) => {
  const path = normalize(decodeURIComponent(request.url.split('?')[0]));
  if (path.includes('private') && !authorized(request)) {
    response.writeHead(401, { 'www-authenticate': 'Basic realm="packages"' }).end();
    return;
  }
  for (const [index, type] of Object.entries(INDEXES)) {
    const body = await readFile(join('/srv', path, index)).catch(() => undefined);
    if (!body) continue;
    response.writeHead(200, { 'content-type': type, 'content-length': body.length }).end(body);
    return;
  }
  response.writeHead(404).end();
}).listen(8080, () => console.log('ready'));
