/* Stands in for libFuzzer in other builds: runs a target once on each file that is named. */
#include <stdio.h>
#include <stdlib.h>

#include "fuzz/properties.h"

int main(int argc, char **argv) {
    static uint8_t data[1 << 16];
    require(argc > 1);
    for (int i = 1; i < argc; i++) {
        fprintf(stderr, "%s\n", argv[i]);
        FILE *file = fopen(argv[i], "rb");
        require(file);
        const size_t size = fread(data, 1, sizeof data, file);
        require(feof(file));
        fclose(file);
        LLVMFuzzerTestOneInput(data, size);
    }
    pzl_error_free(fuzz_error);
    return EXIT_SUCCESS;
}
