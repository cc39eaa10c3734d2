import { fork } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { Refusal } from './errors';

/** Work that may crash or run away, such as parsing a user's file. It runs in a child process. */
export interface Task<Input, Output> {
  name: string;
  /** Import heavy libraries in here, so that only the child loads them. */
  run(input: Input, report: (progress: number) => void): Promise<Output>;
}

export interface TaskControl {
  /** Aborting kills the child. */
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?: (progress: number) => void;
}

export type RunTask = <Input, Output>(
  task: Task<Input, Output>,
  input: Input,
  control?: TaskControl,
) => Promise<Output>;

type Request = { name: string; input: unknown };
type Reply<Output> =
  | { kind: 'progress'; progress: number }
  | { kind: 'done'; output: Output }
  | { kind: 'refused' | 'failed'; message: string };

const HEAP_LIMIT_MB = 2048;

export function createTaskRunner(workerFile: string): RunTask {
  return <Input, Output>(task: Task<Input, Output>, input: Input, control: TaskControl = {}) =>
    new Promise<Output>((resolve, reject) => {
      const child = fork(workerFile, {
        execArgv: [`--max-old-space-size=${HEAP_LIMIT_MB}`],
        serialization: 'advanced',
        killSignal: 'SIGKILL',
        signal: control.signal,
      });
      child.on('message', (reply: Reply<Output>) => {
        if (reply.kind === 'progress') return control.onProgress?.(reply.progress);
        if (reply.kind === 'done') resolve(reply.output);
        else reject(new (reply.kind === 'refused' ? Refusal : Error)(reply.message));
        child.kill('SIGKILL');
      });
      child.on('error', reject);
      child.on('close', (code, signal) =>
        reject(new Error(`${task.name} died: ${signal ?? code}`)),
      );
      child.send({ name: task.name, input } satisfies Request);
    });
}

/** The child's side: runs the one task that it is sent. */
export function serveTasks(tasks: Task<unknown, unknown>[]): void {
  const stop = (): void => void process.kill(process.pid, 'SIGKILL');
  // A reply fails only once the server has gone.
  const reply = (message: Reply<unknown>): void =>
    void process.send?.(message, undefined, undefined, (error) => error && stop());
  // The server keeps answering while a large file is read.
  setPriority(constants.priority.PRIORITY_LOW);
  process.on('disconnect', stop);
  process.on('message', async ({ name, input }: Request) => {
    try {
      const task = tasks.find((candidate) => candidate.name === name);
      if (!task) throw new Error(`The worker has no task named ${name}.`);
      const output = await task.run(input, (progress) => reply({ kind: 'progress', progress }));
      reply({ kind: 'done', output });
    } catch (error) {
      if (error instanceof Refusal) reply({ kind: 'refused', message: error.message });
      else
        reply({ kind: 'failed', message: error instanceof Error ? `${error.stack}` : `${error}` });
    }
  });
}
