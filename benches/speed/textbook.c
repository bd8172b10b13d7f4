/* The usual judge program: 64 bit masks, and scanf and printf for each cell. */
#include <stdio.h>

static int chase_rows(const int lights[5], int first_row, int presses[5]) {
    int above = 0, row = first_row;
    for (int r = 0; r < 5; r++) {
        int left = (lights[r] ^ above ^ row ^ (row << 1) ^ (row >> 1)) & 63;
        above = presses[r] = row;
        row = left;
    }
    return row;
}

int main(void) {
    int count;
    if (scanf("%d", &count) != 1) return 1;
    for (int number = 1; number <= count; number++) {
        int lights[5] = {0}, presses[5], cell;
        for (int i = 0; i < 30; i++) {
            if (scanf("%d", &cell) != 1) return 1;
            lights[i / 6] |= cell << (i % 6);
        }
        for (int first_row = 0; first_row < 64; first_row++)
            if (chase_rows(lights, first_row, presses) == 0) break;
        printf("PUZZLE #%d\n", number);
        for (int i = 0; i < 30; i++)
            printf(i % 6 == 5 ? "%d\n" : "%d ", presses[i / 6] >> (i % 6) & 1);
    }
    return 0;
}
