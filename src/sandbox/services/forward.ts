// A mapped port needs a relay inside the namespace: a firewall rule would need a capability that no container has.
import { quote } from 'shell-quote';

const NODE = `
const net = require('net'), [from, to] = process.argv.slice(1).map(Number);
net.createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
  const server = net.connect({ port: to, host: '127.0.0.1', allowHalfOpen: true, noDelay: true });
  for (const [a, b] of [[client, server], [server, client]]) a.on('error', () => b.destroy()).pipe(b);
}).listen(from);`;

const PERL = `
use IO::Socket::INET;
$SIG{CHLD} = "IGNORE";
my $listener = IO::Socket::INET->new(LocalPort => $ARGV[0], Listen => 512, ReuseAddr => 1) or die $!;
while (1) {
  my $client = $listener->accept or next;
  next if fork // 1;
  my $server = IO::Socket::INET->new("127.0.0.1:$ARGV[1]") or exit;
  setsockopt($_, 6, 1, 1) for $client, $server;
  my ($from, $to) = (fork // exit) ? ($client, $server) : ($server, $client);
  while (sysread $from, my $data, 65536) { print $to $data or last }
  shutdown $to, 1;
  exit;
}`;

/** In order of preference. Every Debian or Ubuntu image has perl, and every Alpine image has BusyBox. */
export const RELAYS = {
  node: (from: number, to: number) => `node -e ${quote([NODE])} ${from} ${to}`,
  perl: (from: number, to: number) => `perl -e ${quote([PERL])} ${from} ${to}`,
  socat: (from: number, to: number) => `socat TCP-LISTEN:${from},fork,reuseaddr TCP:127.0.0.1:${to}`,
  // Alpine's build of it keeps listening with -lk, and others with -ll.
  busybox: (from: number, to: number) =>
    `{ ${['-lk', '-ll'].map((listen) => `busybox nc ${listen} -p ${from} -e busybox nc 127.0.0.1 ${to}`).join(' || ')}; }`,
};

/** Starts a relay in the background. It fails if the image has none of the programs. */
export function forwardScript(from: number, to: number): string {
  return [
    ...Object.entries(RELAYS).map(
      ([program, relay]) => `if command -v ${program}; then ${relay(from, to)} >/dev/null 2>&1 & exit 0; fi`,
    ),
    'exit 1',
  ].join('\n');
}
