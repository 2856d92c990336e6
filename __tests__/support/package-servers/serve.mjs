// Serves the files beside it, by default in a container. A path with `private` in it needs the token in TOKEN.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';

const INDEXES = { '': 'application/octet-stream', 'index.json': 'application/json', 'index.html': 'text/html' };

function authorized({ headers }) {
  const [scheme, value = ''] = (headers.authorization ?? '').split(' ');
  return (scheme === 'Basic' ? atob(value).split(':')[1] : value) === process.env.TOKEN;
}

const [port = 8080, host] = process.argv.slice(2);
const server = createServer(async (request, response) => {
  const path = normalize(decodeURIComponent(request.url.split('?')[0]));
  if (path.includes('private') && !authorized(request)) {
    response.writeHead(401, { 'www-authenticate': 'Basic realm="packages"' }).end();
    return;
  }
  for (const [index, type] of Object.entries(INDEXES)) {
    const body = await readFile(join(fileURLToPath(new URL('.', import.meta.url)), path, index)).catch(() => undefined);
    if (!body) continue;
    response.writeHead(200, { 'content-type': type, 'content-length': body.length }).end(body);
    return;
  }
  response.writeHead(404).end();
}).listen(Number(port), host, () => console.log('ready', server.address().port));
