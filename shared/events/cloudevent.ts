import type { IncomingHttpHeaders } from 'node:http';
import { unescape } from 'node:querystring';
import { HTTP } from 'cloudevents';
import type { CloudEventV1 } from 'cloudevents';
import { isRecord } from '../kinds/object.ts';
import { messageOf } from '../kube/errors.ts';
import { checked } from '../server/envelopes.ts';
import { parseJson, Refusal } from '../server/refusal.ts';

/** Reads one event in binary or structured mode. Its data, if it has any, must be JSON. */
export function parseEvent(headers: IncomingHttpHeaders, body: string): CloudEventV1<unknown> {
  const mediaType = headers['content-type']?.split(';')[0]?.trim().toLowerCase();
  if (mediaType?.startsWith('application/cloudevents-batch'))
    throw new Refusal(415, 'send events one at a time');
  const content = body === '' ? undefined : parseJson(body);
  const isStructured = mediaType === 'application/cloudevents+json';
  // Checked first, because the SDK makes up the attributes that are missing or wrong.
  const attributes = checked('event', isStructured ? content : binaryAttributes(headers));
  const encoded = isStructured && isRecord(content) ? content.data_base64 : undefined;
  const data = !isStructured
    ? content
    : typeof encoded === 'string'
      ? parseJson(Buffer.from(encoded, 'base64').toString())
      : attributes.data;
  try {
    const message = {
      headers: { 'content-type': 'application/cloudevents+json' },
      body: { ...attributes, data: undefined, data_base64: undefined },
    };
    return { ...(HTTP.toEvent(message) as CloudEventV1<unknown>), data };
  } catch (error) {
    throw new Refusal(400, `this is not a CloudEvent: ${messageOf(error)}`);
  }
}

function binaryAttributes(headers: IncomingHttpHeaders): Record<string, unknown> {
  const attributes = Object.entries(headers).filter(([name]) => name.startsWith('ce-'));
  // The HTTP binding percent-encodes header values.
  const decoded = attributes.map(([name, value]) => [name.slice(3), unescape(String(value))]);
  return { ...Object.fromEntries(decoded), datacontenttype: headers['content-type'] };
}
