// A company's network on loopback: a proxy that wants a password, in front of servers with a private certificate authority.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { execa } from 'execa';

export const PROXY_PASSWORD = 'p@ss/7c1e9b3f5a20';

/** `hosts` gives each name the plain loopback server behind it. Only the proxy knows them. Files go into `folder`. */
export async function startCompanyNetwork(folder: string, hosts: Record<string, string>) {
  const make = (...args: string[]) =>
    execa(
      'openssl',
      ['req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-days', '2', ...args],
      { cwd: folder },
    );
  await make('-subj', '/CN=Test authority', '-keyout', 'ca.key', '-out', 'ca.pem');
  const names = Object.keys(hosts).map((name) => `DNS:${name}`);
  const extensions = [`subjectAltName=${names.join(',')}`, 'basicConstraints=CA:FALSE'].flatMap((each) => [
    '-addext',
    each,
  ]);
  await make(
    '-subj',
    '/CN=Test server',
    '-CA',
    'ca.pem',
    '-CAkey',
    'ca.key',
    ...extensions,
    '-keyout',
    'key.pem',
    '-out',
    'cert.pem',
  );
  const [key, cert] = await Promise.all(['key.pem', 'cert.pem'].map((name) => readFile(join(folder, name))));

  /** Such as `CONNECT forge.localhost:443`, for each request that had the password. */
  const seen: string[] = [];
  const expected = `Basic ${btoa(`runner:${PROXY_PASSWORD}`)}`;
  const challenge = { 'proxy-authenticate': 'Basic realm="test"', 'content-length': '0' };
  const portOf = (host: string) => Number(new URL(hosts[host] ?? 'http://127.0.0.1:1').port);
  const tunnels = new Set<Duplex>();
  const proxy = createServer((incoming, response) => {
    const { method, url = '', headers } = incoming;
    if (headers['proxy-authorization'] !== expected) return void response.writeHead(407, challenge).end();
    seen.push(`${method} ${url}`);
    const { hostname, pathname, search } = new URL(url);
    const onward = request(
      { host: '127.0.0.1', port: portOf(hostname), path: pathname + search, method, headers },
      (answer) => answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    incoming.pipe(onward).on('error', () => response.destroy());
  });
  proxy.on('connect', ({ url = '', headers }, socket) => {
    tunnels.add(socket.on('error', () => {}));
    if (headers['proxy-authorization'] !== expected)
      return void socket.end(
        'HTTP/1.1 407 Proxy Authentication Required\r\nProxy-Authenticate: Basic realm="test"\r\nConnection: close\r\nContent-Length: 0\r\n\r\n',
      );
    seen.push(`CONNECT ${url}`);
    socket.write('HTTP/1.1 200 Connection established\r\n\r\n');
    const secure = new TLSSocket(socket, { isServer: true, key, cert });
    const onward = connect(portOf(url.replace(/:\d+$/, '')), '127.0.0.1');
    secure.pipe(onward).pipe(secure);
    for (const end of [secure, onward]) end.on('error', () => {}).on('close', () => [secure.end(), onward.end()]);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return {
    seen,
    address,
    proxyUrl: `http://runner:${encodeURIComponent(PROXY_PASSWORD)}@${address}`,
    authority: join(folder, 'ca.pem'),
    async close() {
      for (const socket of tunnels) socket.destroy();
      proxy.closeAllConnections();
      await new Promise((resolve) => proxy.close(resolve));
    },
  };
}
