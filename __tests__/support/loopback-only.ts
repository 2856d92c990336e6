// Jest loads this before each test file. The product's defaults are hosted addresses, so a test that forgets to set
// one would send its data there. Child processes and containers are not covered: give them loopback addresses.
import { Socket } from 'node:net';
import { afterAll, afterEach } from '@jest/globals';

const LOOPBACK = new Set(['127.0.0.1', '::1', 'localhost']);

/** The hosts that were refused since the last test. */
export const refusedHosts: string[] = [];

/** `connect` takes options, a path, or a port and a host. Node's own callers pass those as one array. */
function hostOf(args: unknown[]): string {
  const [first, second] = args.flat();
  if (typeof first !== 'object' || first === null) return typeof second === 'string' ? second : 'localhost';
  const { path, host } = first as { path?: string; host?: string };
  return path || !host ? 'localhost' : host;
}

const connect = Reflect.get(Socket.prototype, 'connect');
Socket.prototype.connect = function (this: Socket, ...args: unknown[]): Socket {
  const host = hostOf(args);
  if (LOOPBACK.has(host)) return Reflect.apply(connect, this, args);
  refusedHosts.push(host);
  throw new Error(`Tests may not connect to ${host}.`);
};

/** The product turns a failed connection into an Outcome, which the test may even expect. */
function failIfRefused(): void {
  const hosts = [...new Set(refusedHosts.splice(0))];
  if (hosts.length > 0) throw new Error(`The test tried to connect to ${hosts.join(', ')}. Use a server on 127.0.0.1.`);
}

afterEach(failIfRefused);
afterAll(() => {
  // Node's own modules are shared by all the test files of a worker.
  Socket.prototype.connect = connect;
  failIfRefused();
});
