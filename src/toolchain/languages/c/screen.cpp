/* Linked into a solution that has a switch for each edit. Before the solution starts,
   it runs a copy of itself for each edit that TILESIM_EDITS names, and passes on what that prints. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/time.h>
#include <sys/wait.h>
#endif

#define OUTPUT "tilesim.output"
#define MOST_OUTPUT 65536

int tilesim_edit = -1;

enum Outcome { FAILED, ENDED_WELL, IS_THE_COPY };

#ifdef _WIN32
static long milliseconds_used(void) {
    FILETIME start, end, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &start, &end, &kernel, &user);
    return user.dwLowDateTime / 10000;
}

/* A copy keeps its own time, since starting it may take longer than the solution is allowed. */
static DWORD WINAPI guard(void*) {
    /* Windows counts time in ticks of 16 ms. */
    long limit = milliseconds_used() + atol(getenv("TILESIM_EDITS")) + 32;
    while (milliseconds_used() <= limit) Sleep(10);
    return TerminateProcess(GetCurrentProcess(), 1);
}

static enum Outcome run_copy(int edit, long) {
    const DWORD LONGEST_WAIT = 10000;
    static WCHAR program[32768];
    char number[16];
    STARTUPINFOW startup = {sizeof startup};
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    PROCESS_INFORMATION copy;
    DWORD status = 1;
    sprintf(number, "%d", edit);
    SetEnvironmentVariableA("TILESIM_EDIT", number);
    GetModuleFileNameW(NULL, program, sizeof program / sizeof *program);
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    startup.hStdOutput = CreateFileA(OUTPUT, GENERIC_WRITE, FILE_SHARE_READ, &inherited, CREATE_ALWAYS, 0, NULL);
    SetFilePointer(startup.hStdInput, 0, NULL, FILE_BEGIN);
    if (CreateProcessW(program, NULL, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &copy)) {
        if (WaitForSingleObject(copy.hProcess, LONGEST_WAIT) == WAIT_TIMEOUT) TerminateProcess(copy.hProcess, 1);
        GetExitCodeProcess(copy.hProcess, &status);
        CloseHandle(copy.hProcess), CloseHandle(copy.hThread);
    }
    CloseHandle(startup.hStdOutput);
    return status == 0 ? ENDED_WELL : FAILED;
}
#else
static enum Outcome run_copy(int edit, long milliseconds) {
    struct itimerval limit = {{0, 0}, {0, 0}};
    int status = 1;
    pid_t copy;
    lseek(STDIN_FILENO, 0, SEEK_SET);
    copy = fork();
    if (copy != 0) return copy > 0 && waitpid(copy, &status, 0) == copy && status == 0 ? ENDED_WELL : FAILED;
    tilesim_edit = edit;
    dup2(open(OUTPUT, O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    limit.it_value.tv_sec = milliseconds / 1000, limit.it_value.tv_usec = milliseconds % 1000 * 1000;
    setitimer(ITIMER_PROF, &limit, NULL);
    return IS_THE_COPY;
}
#endif

static void pass_on_output(void) {
    static char output[MOST_OUTPUT + 1];
    FILE* file = fopen(OUTPUT, "r");
    size_t at, bytes;
    if (!file) return;
    bytes = fread(output, 1, sizeof output, file);
    fclose(file);
    if (bytes > MOST_OUTPUT) return;
    for (at = 0; at < bytes; at++) putchar(output[at] ? output[at] : '?');
    putchar(0), putchar('\n');
}

/* It comes before the solution's own constructors. */
__attribute__((constructor(101))) static void screen(void) {
    char *own = getenv("TILESIM_EDIT"), *rest = getenv("TILESIM_EDITS");
    long milliseconds;
    if (own) tilesim_edit = atoi(own);
#ifdef _WIN32
    if (own) CreateThread(NULL, 0, guard, NULL, 0, NULL);
#endif
    /* A crash must neither wait for a debugger nor dump its core. */
    signal(SIGFPE, _exit), signal(SIGSEGV, _exit), signal(SIGABRT, _exit), signal(SIGILL, _exit);
    if (own || !rest) return;
    milliseconds = strtol(rest, &rest, 10);
    while (*rest) {
        int edit = strtol(rest, &rest, 10);
        enum Outcome outcome;
        printf("%c%d\n", 0, edit);
        fflush(stdout);
        outcome = run_copy(edit, milliseconds);
        if (outcome == IS_THE_COPY) return;
        if (outcome == ENDED_WELL) pass_on_output();
    }
    fflush(stdout);
    _exit(0);
}
