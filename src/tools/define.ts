import * as z from 'zod';
import { isObject } from '../core/parsed-values.ts';
import {
  denial,
  type Need,
  permissionDenial,
  presentable,
  type Tool,
  type ToolContext,
  type ToolResult,
} from '../core/tool.ts';
import { ToolFailure } from './failure.ts';

export type MaskSecrets = (text: string) => string;

interface Definition<Schema extends z.ZodObject> {
  readonly name: string;
  readonly description: string;
  readonly needs: Need;
  readonly schema: Schema;
  /** A string is a success. */
  run(input: z.output<Schema>, context: ToolContext): string | ToolResult | Promise<string | ToolResult>;
}

export interface BuiltinTool extends Tool {
  readonly needs: Need;
}

/** Gives every tool the same order: permission, validation, the work, masking of secrets. */
export function defineTool<Schema extends z.ZodObject>(
  maskSecrets: MaskSecrets,
  definition: Definition<Schema>,
): BuiltinTool {
  const { name, description, needs, schema } = definition;
  const { $schema: _dialect, ...inputSchema } = z.toJSONSchema(schema, { io: 'input', override: dropImpliedBounds });

  async function attempt(input: unknown, context: ToolContext): Promise<ToolResult> {
    const parsed = schema.safeParse(withoutNulls(input));
    if (!parsed.success) return { content: badArguments(name, schema, parsed.error), isError: true };
    try {
      const result = await definition.run(parsed.data, context);
      return typeof result === 'string' ? { content: result, isError: false } : result;
    } catch (error) {
      if (!(error instanceof ToolFailure)) throw error;
      return error.rule ? denial(error.rule, error.message) : { content: error.message, isError: true };
    }
  }

  return {
    name,
    description,
    inputSchema,
    needs,
    readOnly: needs === 'read',
    async run(input, context) {
      const result = permissionDenial(name, needs, context.permissions) ?? (await attempt(input, context));
      return presentable(result, context.root, maskSecrets);
    },
  };
}

/** Some models send `null` for each argument that they mean to leave out. */
function withoutNulls(input: unknown): unknown {
  if (!isObject(input)) return input ?? {};
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
}

function badArguments(name: string, schema: z.ZodObject, { issues }: z.ZodError): string {
  const problems = issues.slice(0, 5).map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
  const takes = Object.keys(schema.shape).join(', ');
  return `Bad arguments for ${name}: ${problems.join('; ').slice(0, 1000)}. It takes ${takes}.`;
}

/** These cost tokens in every request, and servers that compile a schema into a grammar choke on them. */
function dropImpliedBounds({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  delete jsonSchema.maxLength;
}
