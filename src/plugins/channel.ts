import * as z from 'zod';
import type { Declaration } from './declaration.ts';
import { type PluginProcess, startProcess } from './process.ts';

const messageSchema = z.looseObject({
  id: z.union([z.number(), z.string()]).nullish(),
  method: z.string().optional(),
  result: z.unknown().optional(),
  error: z.looseObject({ code: z.number(), message: z.string().default('') }).nullish(),
});

export type Message = z.output<typeof messageSchema>;

interface RequestOptions {
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
  /** At start-up, servers print banners. Afterwards, a line that is no message may be a garbled veto. */
  readonly ignoreStrayLines?: boolean;
}

/** The MCP client shares the pipe and counts its own requests from 0. */
const FIRST_ID = 1_000_000_001;

/**
 * The JSON-RPC conversation with one plugin. Hook requests do not go through the MCP client, which passes over an answer
 * that it cannot parse: here that must abort the call.
 */
export class Channel {
  /** Gets every message that is not an answer to `request`. */
  onMessage: (message: Message) => void = () => {};
  /** How the process ended, once it has. */
  ending: string | undefined;
  lastStrayLine: string | undefined;
  readonly process: PluginProcess;
  readonly #pending = new Map<unknown, { finish(outcome: Message | Error): void; ignoreStrayLines?: boolean }>();
  /** The MCP client's `server/discover` has a text for an id. */
  readonly #textIds = new Set<unknown>();
  #nextId = FIRST_ID;

  constructor(plugin: Declaration, cwd: string) {
    this.process = startProcess(plugin, cwd, (line) => this.#receive(line));
    void this.process.ended.then((how) => {
      this.ending = how;
      for (const request of this.#pending.values()) request.finish(new Error(`it ${how}`));
    });
  }

  send(message: object): void {
    if (this.ending) throw new Error(`it ${this.ending}`);
    if ('method' in message && 'id' in message && typeof message.id === 'string') this.#textIds.add(message.id);
    this.process.write(JSON.stringify({ jsonrpc: '2.0', ...message }));
  }

  /** Resolves to the answer, even one that is an error. Rejects when none comes. */
  request(method: string, params: object, { timeoutMs, signal, ignoreStrayLines }: RequestOptions): Promise<Message> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const id = this.#nextId++;
      this.send({ id, method, params });
      const finish = (outcome: Message | Error): void => {
        this.#pending.delete(id);
        clearTimeout(timer);
        signal.removeEventListener('abort', cancel);
        if (outcome instanceof Error) reject(outcome);
        else resolve(outcome);
      };
      const cancel = (): void => finish(new Error('the run was cancelled'));
      const timer = setTimeout(
        () => finish(new Error(`it did not answer ${method} in ${timeoutMs / 1000} s`)),
        timeoutMs,
      );
      signal.addEventListener('abort', cancel);
      this.#pending.set(id, { finish, ignoreStrayLines });
    });
  }

  #receive(line: string): void {
    const message = parse(line);
    if (!message || !this.#isExpected(message)) {
      this.lastStrayLine = line.slice(0, 2000);
      const failure = new Error('it wrote a line that is no JSON-RPC answer; logs belong on standard error');
      for (const request of this.#pending.values()) if (!request.ignoreStrayLines) request.finish(failure);
    } else if (message.method === undefined && Number(message.id) >= FIRST_ID) {
      this.#pending.get(message.id)?.finish(message);
    } else this.onMessage(message);
  }

  #isExpected({ id, method }: Message): boolean {
    return method !== undefined || (typeof id === 'number' && id < this.#nextId) || this.#textIds.has(id);
  }
}

function parse(line: string): Message | undefined {
  try {
    return messageSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
