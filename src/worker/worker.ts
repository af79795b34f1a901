import { JOBS, type JobName, type Report } from './jobs.ts';

const report = (message: Report): void => postMessage(message);

addEventListener('message', ({ data }: MessageEvent<{ name: JobName; question: never }>) => {
  try {
    report({ answer: JOBS[data.name](data.question, (progress) => report({ progress })) });
  } catch (error) {
    report({ failure: error instanceof Error ? error.message : String(error) });
  }
});
