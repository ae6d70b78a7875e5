import type { LBServiceGroup } from '../../../crds/epic/lbservicegroup.ts';
import { labelOf, OWNING_ACCOUNT } from '../../../crds/epic/names.ts';
import type { DNSEndpoint } from '../../../crds/epic/parts/common.ts';
import { parseTemplate, render, TemplateError } from '../../../shared/go-template/index.ts';
import { describe } from '../../../shared/kinds/object.ts';
import { Invalid } from '../../../shared/reconcile/outcomes.ts';
import { isProxy } from './owner.ts';
import type { Owner } from './owner.ts';

export function dnsEndpoint(owner: Owner, group: LBServiceGroup, address: string): DNSEndpoint {
  const template = group.spec?.['endpoint-template'] ?? {};
  const displayName = owner.spec['display-name'] ?? '';
  const data = {
    LBName: owner.metadata.name,
    LBSGName: group.metadata.name,
    IPAddress: address.replaceAll(/[.:]/g, '-'),
    ClusterServiceName: displayName,
    ClusterServiceNS: (isProxy(owner) && owner.spec.clientRef?.namespace) || '',
    Account: labelOf(owner, OWNING_ACCOUNT),
    PureLBServiceName: displayName,
  };
  return {
    ...template,
    dnsName: blaming(group, () => render(parseTemplate(template.dnsName ?? ''), data)),
    targets: [...(template.targets ?? []), address],
    recordType: template.recordType || (address.includes(':') ? 'AAAA' : 'A'),
  };
}

export function checkDnsTemplate(group: LBServiceGroup): void {
  blaming(group, () => parseTemplate(group.spec?.['endpoint-template'].dnsName ?? ''));
}

function blaming<T>(group: LBServiceGroup, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    throw new Invalid(
      'InvalidTemplate',
      `${describe(group)}: spec.endpoint-template.dnsName: ${error.message}`,
    );
  }
}
