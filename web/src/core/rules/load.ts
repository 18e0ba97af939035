import init from '../../generated/wasm/rules';
import { moduleLoader } from '../wasm';

export const loadRules = moduleLoader(init);
