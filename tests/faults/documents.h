/* Workloads of all that is not a search: readers, setters, writers, analysis and the cube. */
#ifndef TESTS_FAULTS_DOCUMENTS_H
#define TESTS_FAULTS_DOCUMENTS_H

#include "faults/trial.h"

enum { DOCUMENTS = 23 };
/* Reads the files that the workload needs, so call it while no fault is armed. */
workload document(int number);

/* Solves enough cubes at once to start threads. Its input is a pzl_cube_graph. */
bool solve_batch(trial *t);

/* Each writes the trial's own problem in every format. */
bool write_latin(trial *t);
bool write_pack(trial *t);
bool write_snake(trial *t);

#endif
