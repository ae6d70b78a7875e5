import { isIP } from 'node:net';
import { Address4, Address6 } from 'ip-address';

/** An IP address as 128 bits. IPv4 lies in ::ffff:0:0/96, so one arithmetic serves both families. */
export type Address = bigint;

export const IPV4_FIRST: Address = 0xffffn << 32n;
export const IPV4_LAST: Address = IPV4_FIRST + 0xffff_ffffn;

export function isIPv4(address: Address): boolean {
  return address >= IPV4_FIRST && address <= IPV4_LAST;
}

/** 32 or 128. */
export function bitsOf(address: Address): number {
  return isIPv4(address) ? 32 : 128;
}

/** Undefined for anything but a bare address: no zone, no length, no spaces. */
export function parseAddress(text: string): Address | undefined {
  const family = isIP(text);
  if (family === 0 || text.includes('%')) return undefined;
  return family === 4 ? IPV4_FIRST + new Address4(text).bigInt() : new Address6(text).bigInt();
}

/** Dotted decimal, or the form of RFC 5952. */
export function addressText(address: Address): string {
  const parsed = isIPv4(address) ? Address4.fromBigInt(address - IPV4_FIRST) : Address6.fromBigInt(address);
  return parsed.correctForm();
}

/** The one spelling of an address, which names its reservation. Undefined if it is no address. */
export function canonical(text: string | undefined): string | undefined {
  const address = parseAddress(text ?? '');
  return address === undefined ? undefined : addressText(address);
}
