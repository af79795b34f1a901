import { JOBS, type JobName, type Report } from './jobs.ts';

const report = (message: Report): void => postMessage(message);

addEventListener('message', ({ data }: MessageEvent<{ name: JobName; question: never }>) => {
  try {
    const onProgress = (progress: number): void => report({ progress });
    const onEarlyAnswer = (early: unknown): void => report({ early });
    report({ answer: JOBS[data.name](data.question, onProgress, onEarlyAnswer) });
  } catch (error) {
    report({ failure: error instanceof Error ? error.message : String(error) });
  }
});
