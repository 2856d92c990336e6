// Claude from Anthropic itself, or from a gateway in front of it.
import { Anthropic } from '@anthropic-ai/sdk/client';
import { clientOptions, messagesTransport } from './messages.ts';
import type { Connect } from './transport.ts';

export const connect: Connect = (connection) => {
  const { key, workspace } = connection.endpoint;
  const client = new Anthropic({
    ...clientOptions(connection),
    // Left out, the other of the two would be read from the process's own environment and sent along.
    ...(key?.source === 'ANTHROPIC_AUTH_TOKEN'
      ? { authToken: key.value, apiKey: null }
      : { apiKey: key?.value, authToken: null }),
    defaultHeaders: workspace ? { 'anthropic-workspace-id': workspace } : undefined,
  });
  return messagesTransport(connection, async () => client);
};
