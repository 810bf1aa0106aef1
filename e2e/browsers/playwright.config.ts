import { taskConfig } from '../support/task';

export default taskConfig('browsers.ts');
