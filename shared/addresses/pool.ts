import { addressText, bitsOf, IPV4_FIRST, IPV4_LAST, isIPv4, parseAddress } from './address.ts';
import type { Address } from './address.ts';

export interface Range {
  first: Address;
  last: Address;
}

export interface Network extends Range {
  /** The prefix length. */
  length: number;
}

/** Every `stride`th address of a range. It is never walked, so its size costs nothing. */
export interface Pool extends Range {
  stride: bigint;
  skipped: ReadonlySet<Address>;
}

/** Its message follows the name of the field or setting: `10.0.0.9-10.0.0.1 ends before it starts`. */
export class PoolError extends Error {
  override readonly name = 'PoolError';
}

const LONGEST_TEXT = 200;

/** `first-last`, or a CIDR, which runs from the address as written to the end of its network. */
export function parsePool(text: string): Pool {
  const range = text.includes('-') ? parseRange(text) : parseTail(text);
  if (isIPv4(range.first) !== isIPv4(range.last) || (range.first < IPV4_FIRST && range.last > IPV4_LAST))
    throw new PoolError(`${shown(text)} mixes IPv4 and IPv6`);
  if (range.last < range.first) throw new PoolError(`${shown(text)} ends before it starts`);
  return { first: range.first, last: range.last, stride: 1n, skipped: new Set() };
}

/** The whole network of a CIDR, whatever its host bits. */
export function parseNetwork(text: string): Network {
  const { first, last, length } = parseTail(text);
  return { first: last + 1n - sizeOf(first, length), last, length };
}

/** The blocks of this prefix length in a CIDR, each standing for itself by its first address. */
export function parseBlocks(text: string, length: number): Pool {
  const network = parseNetwork(text);
  if (length < network.length || length > bitsOf(network.first))
    throw new PoolError(`${shown(text)} holds no /${length}`);
  return {
    first: network.first,
    last: network.last,
    stride: sizeOf(network.first, length),
    skipped: new Set(),
  };
}

export function without(pool: Pool, addresses: Address[]): Pool {
  const skipped = addresses.filter((address) => offers(pool, address));
  return { ...pool, skipped: new Set([...pool.skipped, ...skipped]) };
}

/** Whether the pool could hand this address out. */
export function offers(pool: Pool, address: Address | string): boolean {
  const value = typeof address === 'string' ? parseAddress(address) : address;
  if (value === undefined || value < pool.first || value > pool.last) return false;
  return (value - pool.first) % pool.stride === 0n && !pool.skipped.has(value);
}

export function capacityOf({ first, last, stride, skipped }: Pool): bigint {
  return (last - first) / stride + 1n - BigInt(skipped.size);
}

export function overlap(a: Range, b: Range): boolean {
  return a.first <= b.last && b.first <= a.last;
}

export function encloses(outer: Range, inner: Range): boolean {
  return outer.first <= inner.first && inner.last <= outer.last;
}

export function rangeText({ first, last }: Range): string {
  return `${addressText(first)}-${addressText(last)}`;
}

function parseRange(text: string): Range {
  const dash = text.indexOf('-');
  return { first: addressIn(text, text.slice(0, dash)), last: addressIn(text, text.slice(dash + 1)) };
}

/** From a CIDR's address as written to the end of its network. */
function parseTail(text: string): Network {
  const slash = text.indexOf('/');
  if (slash < 0)
    throw new PoolError(`${shown(text)} has no prefix length, as in 192.0.2.0/24 or 192.0.2.1/32`);
  const written = text.slice(0, slash);
  const first = addressIn(text, written);
  if (isIPv4(first) && written.includes(':')) throw new PoolError(`${shown(text)} mixes IPv4 and IPv6`);
  const digits = text.slice(slash + 1).trim();
  const length = Number(digits);
  if (!/^\d{1,3}$/.test(digits) || length > bitsOf(first))
    throw new PoolError(`${shown(text)} needs a prefix length from 0 to ${bitsOf(first)}`);
  return { first, last: first | (sizeOf(first, length) - 1n), length };
}

function sizeOf(member: Address, length: number): bigint {
  return 1n << BigInt(bitsOf(member) - length);
}

function addressIn(whole: string, part: string): Address {
  const address = parseAddress(part.trim());
  if (address !== undefined) return address;
  throw new PoolError(`${shown(whole)} has ${shown(part.trim())} where an IP address should be`);
}

function shown(text: string): string {
  const start = text.slice(0, LONGEST_TEXT);
  return /^[\w.:/-]+$/.test(start) ? start : JSON.stringify(start);
}
