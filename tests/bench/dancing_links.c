/* The benchmark's baseline: Algorithm X on dancing links as the textbook gives it, never tuned.
 *
 * Standard input has the numbers of columns, rows and ones; then for each row its weight, its
 * length and its columns. The output is the sum over all exact covers of the product of their rows'
 * weights, so that a row can stand for its whole orbit under a symmetry. */
#include <stdio.h>
#include <stdlib.h>

typedef struct node {
    int left, right, up, down;
    int column;
    int value; /* in a column's header its number of rows; elsewhere the row's weight */
} node;

static node *nodes; /* the root, the headers, then the ones */

static int read_number(void) {
    int number = 0;
    if (scanf("%d", &number) != 1) exit(EXIT_FAILURE);
    return number;
}

static void read_matrix(void) {
    const int columns = read_number();
    const int rows = read_number();
    nodes = calloc((size_t)columns + 1 + read_number(), sizeof *nodes);
    if (!nodes) exit(EXIT_FAILURE);
    for (int i = 0; i <= columns; i++)
        nodes[i] = (node){i ? i - 1 : columns, i < columns ? i + 1 : 0, i, i, i, 0};
    for (int row = 0, first = columns + 1; row < rows; row++) {
        const int weight = read_number();
        const int last = first + read_number() - 1;
        for (int i = first; i <= last; i++) {
            const int column = read_number() + 1;
            nodes[i] = (node){i > first ? i - 1 : last,
                              i < last ? i + 1 : first,
                              nodes[column].up,
                              column,
                              column,
                              weight};
            nodes[nodes[i].up].down = nodes[column].up = i;
            nodes[column].value++;
        }
        first = last + 1;
    }
}

static void cover(int column) {
    nodes[nodes[column].left].right = nodes[column].right;
    nodes[nodes[column].right].left = nodes[column].left;
    for (int row = nodes[column].down; row != column; row = nodes[row].down) {
        for (int one = nodes[row].right; one != row; one = nodes[one].right) {
            nodes[nodes[one].up].down = nodes[one].down;
            nodes[nodes[one].down].up = nodes[one].up;
            nodes[nodes[one].column].value--;
        }
    }
}

static void uncover(int column) {
    for (int row = nodes[column].up; row != column; row = nodes[row].up) {
        for (int one = nodes[row].left; one != row; one = nodes[one].left) {
            nodes[nodes[one].up].down = nodes[nodes[one].down].up = one;
            nodes[nodes[one].column].value++;
        }
    }
    nodes[nodes[column].left].right = nodes[nodes[column].right].left = column;
}

static long long count_covers(void) {
    int shortest = nodes[0].right;
    if (!shortest) return 1;
    for (int column = shortest; column; column = nodes[column].right)
        if (nodes[column].value < nodes[shortest].value) shortest = column;
    long long covers = 0;
    cover(shortest);
    for (int row = nodes[shortest].down; row != shortest; row = nodes[row].down) {
        for (int one = nodes[row].right; one != row; one = nodes[one].right)
            cover(nodes[one].column);
        covers += nodes[row].value * count_covers();
        for (int one = nodes[row].left; one != row; one = nodes[one].left)
            uncover(nodes[one].column);
    }
    uncover(shortest);
    return covers;
}

int main(void) {
    read_matrix();
    printf("%lld\n", count_covers());
    free(nodes);
    return EXIT_SUCCESS;
}
