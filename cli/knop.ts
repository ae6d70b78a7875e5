import { messageOf } from '../shared/kube/errors.ts';
import { print } from './output/terminal.ts';
import { program } from './program.ts';

// As in `knop manifests | head`.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program().parseAsync();
} catch (error) {
  print(`knop: ${messageOf(error)}`.split('\n'), process.stderr);
  process.exit(1);
}
