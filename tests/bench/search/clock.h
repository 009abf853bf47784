/* Time as the benchmarks count it. */
#pragma once

/* The processor time of this thread, which other programs on the machine disturb little. */
double bench_seconds(void);
