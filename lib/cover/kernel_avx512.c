/* The kernel for AVX-512. */
#define PZI_LANES_AVX512
#include "cover/kernel_sweep.h"

const pzi_cover_kernel pzi_cover_kernel_avx512 = {choose, strike, repack, sweep_board};
