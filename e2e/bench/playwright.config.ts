import { taskConfig } from '../support/task';

export default taskConfig('*.bench.ts');
