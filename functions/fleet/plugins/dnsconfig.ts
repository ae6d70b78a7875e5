import { plugin } from '../cluster/plugin.ts';
import { ipVersion, isHost } from '../inputs/networks.ts';
import { recordSet } from '../outputs/dns-records.ts';

const VALUES = {
  A: { what: 'an IPv4 address', accepts: (value: string) => ipVersion(value) === 4 },
  AAAA: { what: 'an IPv6 address', accepts: (value: string) => ipVersion(value) === 6 },
  CNAME: {
    what: 'a name that ends with a dot',
    accepts: (value: string) => isHost(value) && value.endsWith('.'),
  },
};

export const dnsConfig = plugin({
  name: 'dnsconfig',
  input: (spec) => spec.dns,

  *check({ records }) {
    for (const [index, { name, type, values }] of records.entries()) {
      const path = `spec.dns.records[${index}]`;
      for (const [at, value] of values.entries()) {
        if (!VALUES[type].accepts(value)) yield `${path}.values[${at}] must be ${VALUES[type].what}`;
      }
      if (type !== 'CNAME') continue;
      if (values.length > 1) yield `${path}.values must have one item for a CNAME`;
      if (records.some((other) => other.name === name && other.type !== type)) {
        yield `${path}.name is used by another record, which a CNAME does not allow`;
      }
    }
  },

  run: (dns, { name: cluster }) => ({
    outputs: dns.records.map(({ name, ...record }) =>
      recordSet(`${cluster}-${name}-${record.type.toLowerCase()}`, dns, {
        ...record,
        host: `${name}.${cluster}`,
      }),
    ),
  }),
});
