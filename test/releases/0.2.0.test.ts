import { itKeeps } from './checks';
import { manual } from './manual-0.2.0';

describe('what 0.2.0 stored', () => itKeeps(manual));
