import { Database } from '../core/database.ts';
import { linkTo } from '../remote/link.ts';
import { serve } from '../remote/serve.ts';
import { createIndexedDbBackend } from './backend.ts';

const backend = createIndexedDbBackend('sabot');
serve(linkTo(self), async () => ({ database: await Database.open(backend) }));
