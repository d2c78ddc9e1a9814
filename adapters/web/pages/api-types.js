// Turns the server's OpenAPI description into the text of api.d.ts. `make api-types` runs it against a real node.
//
// Usage: node api-types.js < openapi.json

import { text } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";

const HEADER = `// Generated from the server's /openapi.json by \`make api-types\`. Do not edit.
// The pages import these types from "#api". The file is only for tsc, and is neither embedded nor served.`;

/** No page reads the log's events, so a new one leaves these types as they are. */
const forPages = (schemas) => Object.fromEntries(Object.entries(schemas).flatMap(([name, schema]) => (name === "Event" ? [[name, {}]] : schema["x-event"] ? [] : [[name, schema]])));

/** The names of the schemas that some requests or responses have as JSON. */
function typeOf(messages) {
  const names = messages.map((message) => message?.content?.["application/json"]?.schema?.$ref?.split("/").pop());
  return [...new Set(names.filter(Boolean))].join(" | ") || "unknown";
}

/** One line for an operation. The library's own types for operations would be several times as long as the schemas. */
function operationLine({ operationId, requestBody, responses }) {
  const successes = Object.entries(responses).filter(([status]) => status.startsWith("2")).map(([, response]) => response);
  return `    ${operationId}: { body: ${typeOf([requestBody])}; answer: ${typeOf(successes)} };`;
}

const { openapi, info, paths, components } = JSON.parse(await text(process.stdin));
const schemas = await openapiTS({ openapi, info, components: { schemas: forPages(components.schemas) } }, { rootTypes: true, rootTypesNoSchemaPrefix: true });
const operations = Object.values(paths).flatMap(Object.values).map(operationLine).sort();

// Without comments the file stays small, and rewording a description does not make it stale.
const declarations = astToString(schemas, { formatOptions: { removeComments: true } }).trim();
console.log([HEADER, declarations, "export interface Operations {", ...operations, "}"].join("\n"));
