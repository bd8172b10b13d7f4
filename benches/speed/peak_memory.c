/* Runs a command with its output discarded, and prints its peak memory in KiB. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
    struct rusage usage;
    int status;
    if (argc < 2) return 2;
    if (fork() == 0) {
        if (freopen("/dev/null", "w", stdout)) execvp(argv[1], argv + 1);
        return 2;
    }
    if (wait3(&status, 0, &usage) < 0 || status != 0) return 2;
    printf("%ld\n", usage.ru_maxrss);
    return 0;
}
