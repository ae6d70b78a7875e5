import { Contour } from '../../../crds/contour/contour.ts';
import { ignoredField } from '../../../functions/contour/spec/validation.ts';
import { isKind } from '../../../shared/kinds/kind.ts';
import { describe } from '../../../shared/kinds/object.ts';
import type { KubeObject } from '../../../shared/kinds/object.ts';
import type { OperatorSupport } from '../support.ts';
import { status } from './status.ts';

function warnings(objects: KubeObject[]): string[] {
  return objects.flatMap((object) => {
    const message = isKind(Contour, object) && ignoredField(object);
    return message ? [`${describe(object)}: ${message}`] : [];
  });
}

export const support: OperatorSupport = { status, warnings };
