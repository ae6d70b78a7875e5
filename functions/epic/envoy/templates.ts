import type { EnvoyTemplate } from '../../../crds/epic/envoy-template.ts';
import { parseTemplate, type Template, TemplateError } from '../../../shared/go-template/index.ts';
import { Invalid } from '../../../shared/reconcile/outcomes.ts';
import { TEMPLATE_FUNCTIONS } from './template-functions.ts';

export interface ResourceTemplate {
  /** The field that holds it, for messages. */
  readonly field: string;
  readonly template: Template;
}

export function parseTemplates(
  envoyTemplate: EnvoyTemplate,
  list: 'clusters' | 'listeners' | 'endpoints',
): ResourceTemplate[] {
  return (envoyTemplate.envoyResources?.[list] ?? []).map(({ value }, index) => {
    const field = `spec.envoy-template.envoyResources.${list}[${index}].value`;
    try {
      return { field, template: parseTemplate(value, TEMPLATE_FUNCTIONS) };
    } catch (error) {
      throw error instanceof TemplateError
        ? new Invalid('InvalidTemplate', `${field}: ${error.message}`)
        : error;
    }
  });
}
