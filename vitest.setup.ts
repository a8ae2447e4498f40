import { vi } from 'vitest';

// Test files share a worker, but each gets its own copy of our modules and of their state.
vi.resetModules();
