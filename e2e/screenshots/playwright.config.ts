import { taskConfig } from '../support/task';

export default taskConfig('screenshots.ts');
