import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { idIn, type Received } from './exchange.ts';

/** Spotify's schema and recorded responses. They are not ours to ship, so a clone may lack them. */
export const REFERENCE = join(import.meta.dirname, '../../../shared/spotify');
export const hasReference = existsSync(join(REFERENCE, 'openapi.yml'));

if (process.env.RITOURNELLE_REQUIRE_SCHEMA && !hasReference) {
  throw new Error(`RITOURNELLE_REQUIRE_SCHEMA is set, but ${REFERENCE} holds no openapi.yml`);
}

interface Parameter {
  $ref?: string;
  name: string;
  in: string;
  required?: boolean;
  schema: object;
}

interface Operation {
  deprecated?: boolean;
  parameters?: Parameter[];
  requestBody?: { content: Record<string, { schema: object }> };
}

interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components: { parameters: Record<string, Parameter> };
}

type Check = (request: Received) => string | null;

async function loadCheck(): Promise<Check> {
  const [{ parse }, { Ajv }] = await Promise.all([import('yaml'), import('ajv')]);
  const { paths, components }: OpenApi = parse(readFileSync(join(REFERENCE, 'openapi.yml'), 'utf8'));
  const lenient = { strict: false, validateSchema: false, validateFormats: false };
  const [forQueries, forBodies] = [new Ajv({ ...lenient, coerceTypes: true }), new Ajv(lenient)];
  const shapes = new Map<Operation, { query: object; body: object }>();

  function shapesOf(operation: Operation): { query: object; body: object } {
    const parameters = (operation.parameters ?? [])
      .map((each) => components.parameters[each.$ref?.split('/').at(-1) ?? ''] ?? each)
      .filter((each) => each.in === 'query');
    // A list travels as one comma-separated value.
    const scalar = ({ schema }: Parameter): object => ('items' in schema ? Object(schema.items) : schema);
    return {
      query: {
        properties: Object.fromEntries(parameters.map((each) => [each.name, scalar(each)])),
        required: parameters.filter(({ required }) => required).map(({ name }) => name),
        additionalProperties: false,
      },
      body: {
        ...operation.requestBody?.content['application/json']?.schema,
        components,
        additionalProperties: false,
      },
    };
  }

  return ({ method, path, query, body }) => {
    const route = path.replace(/^\/v1/, '');
    const template = paths[route] ? route : Object.keys(paths).find((each) => idIn(each, route) !== null);
    const operation = paths[template ?? '']?.[method.toLowerCase()];
    if (!operation || operation.deprecated) return 'no such route';
    const shape = shapes.get(operation) ?? shapesOf(operation);
    shapes.set(operation, shape);
    if (!forQueries.validate(shape.query, { ...query })) return `query: ${JSON.stringify(forQueries.errors)}`;
    return body && !forBodies.validate(shape.body, body) ? `body: ${JSON.stringify(forBodies.errors)}` : null;
  };
}

let loading: Promise<Check> | undefined;

/** A line for each request that Spotify's schema would not accept. */
export async function departuresFromSchema(requests: Received[]): Promise<string[]> {
  const check = await (loading ??= loadCheck());
  return requests.flatMap((request) => {
    const problem = check(request);
    return problem ? [`${request.method} ${request.path}: ${problem}`] : [];
  });
}
