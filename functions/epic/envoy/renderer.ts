import type { EnvoyResource, EnvoyTemplate } from '../../../crds/epic/envoy-template.ts';
import type { GWProxy } from '../../../crds/epic/gwproxy.ts';
import { marked, renderMarked, type Struct, TemplateError } from '../../../shared/go-template/index.ts';
import { Invalid } from '../../../shared/reconcile/outcomes.ts';
import { listenerRoutes, type PreparedRoute } from './listener-routes.ts';
import { RenderFault } from './render-fault.ts';
import { type Socket, socketsOf } from './sockets.ts';
import { parseTemplates, type ResourceTemplate } from './templates.ts';
import { yamlText } from './yaml-escaping.ts';

// Users edit their proxy's template, and the engine's limits hold for one rendering out of thousands.
const MOST_STEPS = 20_000_000;
const STEPS_PER_RENDERING = 50;
const MOST_CHARACTERS = 8 * 1024 * 1024;

/** Renders one proxy's templates. It throws `Invalid` for a proxy that no choice of routes would help. */
export class Renderer {
  readonly proxy: GWProxy;
  readonly template: EnvoyTemplate;
  readonly sockets: readonly Socket[];
  readonly #clusterTemplates: readonly ResourceTemplate[];
  readonly #listenerTemplates: readonly ResourceTemplate[];
  readonly #owner: Struct;
  readonly #clusters = new Map<string, EnvoyResource[]>();
  readonly #work = { steps: 0 };
  #clusterCharacters = 0;

  constructor(proxy: GWProxy) {
    const template = proxy.spec['envoy-template'];
    if (!template) throw new Invalid('InvalidTemplate', "spec.envoy-template is missing; copy the group's");
    this.proxy = proxy;
    this.template = template;
    this.sockets = socketsOf(proxy);
    this.#clusterTemplates = parseTemplates(template, 'clusters');
    this.#listenerTemplates = parseTemplates(template, 'listeners');
    this.#owner = {
      ServiceName: marked(proxy.metadata.name, "the proxy's name"),
      ServiceNamespace: marked(proxy.metadata.namespace ?? '', "the proxy's namespace"),
      PureLBServiceName: marked(proxy.spec['display-name'] ?? '', "the proxy's spec.display-name"),
    };
  }

  /** For each cluster template, a resource for each of these backends. */
  clusters(backends: readonly string[]): EnvoyResource[] {
    const rendered = backends.map((backend) => this.#clustersOf(backend));
    return this.#clusterTemplates.flatMap((_, index) =>
      rendered.flatMap((resources) => resources[index] ?? []).filter(({ value }) => value !== ''),
    );
  }

  /** For each listener template, a resource for each of these sockets. */
  listeners(sockets: readonly Socket[], routes: readonly PreparedRoute[]): EnvoyResource[] {
    const served = sockets.map((socket) => ({ socket, Routes: listenerRoutes(socket, routes) }));
    let characters = 0;
    return this.#listenerTemplates.flatMap((template) =>
      served.map(({ socket, Routes }) => {
        const value = this.#render(template, `listener ${socket.name}`, {
          PortName: marked(socket.name, "a listener's protocol"),
          Port: socket.port,
          Protocol: socket.transport,
          Routes,
          Clusters: [],
          ClusterWeight: 100,
          TotalWeight: 100,
          ...this.#owner,
        });
        if ((characters += value.length) > MOST_CHARACTERS)
          throw new RenderFault('size', tooLarge('listeners', characters));
        return { name: socket.name, value };
      }),
    );
  }

  #clustersOf(name: string): EnvoyResource[] {
    const known = this.#clusters.get(name);
    if (known) return known;
    const data = { ClusterName: marked(name, 'a backend name'), Endpoints: [], ...this.#owner };
    const resources = this.#clusterTemplates.map((template) => {
      const value = this.#render(template, 'a cluster', data);
      this.#clusterCharacters += name.length + value.length;
      if (this.#clusterCharacters > MOST_CHARACTERS) {
        throw new Invalid('ConfigTooLarge', tooLarge('clusters', this.#clusterCharacters));
      }
      return { name, value };
    });
    this.#clusters.set(name, resources);
    return resources;
  }

  #render({ field, template }: ResourceTemplate, subject: string, data: Struct): string {
    if ((this.#work.steps += STEPS_PER_RENDERING) > MOST_STEPS) {
      const message = `the templates take more than ${MOST_STEPS} steps in all; simplify them, or move routes to another proxy`;
      throw new Invalid('ConfigTooLarge', message);
    }
    try {
      const output = renderMarked(template, data, this.#work);
      // Reading text as YAML costs more than writing it did.
      for (const literal of output.literals) this.#work.steps += literal.length >> 2;
      return yamlText(output);
    } catch (error) {
      if (!(error instanceof TemplateError || error instanceof RenderFault)) throw error;
      const kind = error instanceof RenderFault ? error.kind : error.overLimit ? 'size' : 'template';
      throw new RenderFault(kind, `${field}, rendering ${subject}: ${error.message}`);
    }
  }
}

function tooLarge(resources: string, characters: number): string {
  return `the ${resources} come to at least ${characters} bytes, more than an object holds; move routes to another proxy`;
}
