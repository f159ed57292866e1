/* The kernel in plain C, on the compiler's generic vectors. */
#include "cover/kernel_sweep.h"

const pzi_cover_kernel pzi_cover_kernel_portable = {choose, strike, repack, sweep_board};
