import { Client, type JSONRPCMessage, ProtocolErrorCode, type Transport } from '@modelcontextprotocol/client';
import * as z from 'zod';
import type { Channel, Message } from './channel.ts';

const CLIENT = { name: 'vibe-runner', version: '1' };

const record = z.record(z.string(), z.unknown());

const initializeResult = z.looseObject({
  protocolVersion: z.string().catch('2025-03-26'),
  capabilities: record.catch({}),
});

export interface McpConnection {
  readonly client: Client;
  /** As the plugin sent them. The client drops those that MCP does not define. */
  readonly capabilities: Record<string, unknown>;
}

/** Connects with the official client. What a small hook plugin leaves out of its `initialize` answer is filled in. */
export async function connect(
  channel: Channel,
  options: { timeout: number; signal: AbortSignal },
): Promise<McpConnection> {
  let initializeId: unknown;
  let wantsDiscovery = false;
  let capabilities: Record<string, unknown> = {};

  function wellFormed({ id, method, result, error, params }: Message): object {
    if (method !== undefined)
      return { method, ...(id !== undefined && { id }), ...(params !== undefined && { params }) };
    wantsDiscovery ||= id === initializeId && error?.code === ProtocolErrorCode.UnsupportedProtocolVersion;
    if (error) return { id, error };
    if (id === initializeId) {
      const given = initializeResult.parse(record.catch({}).parse(result));
      capabilities = given.capabilities;
      const known = capabilities.tools ? { tools: {} } : {};
      return { id, result: { ...given, capabilities: known, serverInfo: { name: 'plugin', version: '0' } } };
    }
    return record.safeParse(result).success
      ? { id, result }
      : { id, error: { code: -32603, message: 'malformed answer' } };
  }

  const newTransport = (): Transport => {
    const transport: Transport = {
      async start() {
        initializeId = undefined;
        channel.onMessage = (message) =>
          transport.onmessage?.({ jsonrpc: '2.0', ...wellFormed(message) } as JSONRPCMessage);
        void channel.process.ended.then(() => transport.onclose?.());
      },
      async send(message) {
        if ('method' in message && message.method === 'initialize' && 'id' in message) initializeId = message.id;
        channel.send(message);
      },
      // A client closes after a failed handshake. The process is ended by whoever started it.
      close: async () => {},
    };
    return transport;
  };
  const client = new Client(CLIENT);
  try {
    await client.connect(newTransport(), options);
    return { client, capabilities };
  } catch (error) {
    if (!wantsDiscovery) throw error;
  }
  // The newer handshake comes second, because a small plugin may exit at a request that it does not know.
  const newer = new Client(CLIENT, { versionNegotiation: { mode: 'auto' } });
  await newer.connect(newTransport(), options);
  return { client: newer, capabilities: { ...newer.getServerCapabilities() } };
}
