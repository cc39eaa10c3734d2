import type { RunTask } from '../platform/tasks';

export interface CommandContext {
  env: NodeJS.ProcessEnv;
  runTask: RunTask;
  /** The built page. */
  webRoot: string;
  /** The folder of this installation's package.json. */
  packageRoot: string;
}

export interface Command {
  usage: string;
  summary: string;
  /** Resolves to the exit code. A Refusal is printed, and exits with 2. */
  run(args: string[], context: CommandContext): Promise<number>;
}
