// Plugins send schemas that an API refuses. A tool checks its own input, so the model needs only to know the schema.
import { isObject } from '../core/parsed-values.ts';
import type { ToolSpec } from '../core/tool.ts';

const CHOICES = ['oneOf', 'anyOf', 'allOf'];
const REFUSED_AT_THE_TOP = [...CHOICES, 'enum', 'not'];

/** Anthropic and OpenAI want a plain object at the top. It gets the properties of every choice. */
export function withPlainTop(tool: ToolSpec): ToolSpec {
  const { inputSchema } = tool;
  if (!REFUSED_AT_THE_TOP.some((key) => key in inputSchema)) return tool;
  const parts = [...CHOICES.flatMap((key) => inputSchema[key]).filter(isObject), inputSchema];
  const named = parts.flatMap(({ properties }) => (isObject(properties) ? Object.entries(properties) : []));
  const variants = new Map<string, unknown[]>();
  for (const [name, schema] of named) variants.set(name, [...(variants.get(name) ?? []), schema]);
  const properties = [...variants].map(([name, anyOf]) => [name, anyOf.length === 1 ? anyOf[0] : { anyOf }] as const);
  const kept = Object.entries(inputSchema).filter(([key]) => !REFUSED_AT_THE_TOP.includes(key));
  return {
    ...schemaAsText(tool),
    inputSchema: { ...Object.fromEntries(kept), type: 'object', properties: Object.fromEntries(properties) },
  };
}

export function schemaAsText({ name, description, inputSchema }: ToolSpec): ToolSpec {
  return {
    name,
    description: `${description}\n\nIts arguments follow this JSON Schema: ${JSON.stringify(inputSchema)}`,
    inputSchema: { type: 'object', properties: {}, additionalProperties: true },
  };
}
