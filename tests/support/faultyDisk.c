/*
 * Preloaded by the tests, on Linux. A test's own folder, whose name holds "ritournelle-test-", misbehaves for as long
 * as a file lies beside it with its name and one of these endings. So does any folder within it.
 *
 *   .asleep       every call on it waits
 *   .half-asleep  it lists and opens, as from a cache, but reads wait
 *   .full         nothing can be created or written
 *   .root         mkdir is refused, as Windows does at the root of a drive
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <linux/fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>

/* Every function below takes and gives only integers and pointers, so one shape serves for all. */
typedef long (*Call)(long, ...);
#define REAL(name) ({ static Call real; if (!real) real = (Call)dlsym(RTLD_NEXT, #name); real; })
#define ARGUMENTS long a, long b, long c, long d

static const char MARK[] = "ritournelle-test-";

static int exists(const char *path) {
  int before = errno;
  int found = REAL(syscall)(SYS_faccessat, AT_FDCWD, path, 0) == 0;
  errno = before;
  return found;
}

static int has_fault(const char *path, const char *fault) {
  char flag[PATH_MAX + 32];
  const char *end = path ? strstr(path, MARK) : NULL;
  while (end && *end) {
    end = strchrnul(end + 1, '/');
    snprintf(flag, sizeof flag, "%.*s.%s", (int)(end - path), path, fault);
    if (exists(flag)) return 1;
  }
  return 0;
}

static void wait_while(const char *path, const char *fault) {
  while (has_fault(path, fault)) nanosleep(&(struct timespec){0, 20000000}, NULL);
}

/* Which descriptors may be on a test's folder. libuv closes them behind our back, so the path is asked each time. */
static char suspect[65536];

static const char *path_of(int descriptor, char *path) {
  char link[64];
  if (descriptor < 0 || descriptor >= (int)sizeof suspect || !suspect[descriptor]) return NULL;
  snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
  long length = REAL(syscall)(SYS_readlinkat, AT_FDCWD, link, path, PATH_MAX - 1);
  path[length > 0 ? length : 0] = 0;
  return path;
}

#define FAIL(code) return errno = code, -1
#define ON_PATH(name, path) \
  long name(ARGUMENTS) { wait_while((char *)path, "asleep"); return REAL(name)(a, b, c, d); }

ON_PATH(access, a) ON_PATH(opendir, a) ON_PATH(scandir, a) ON_PATH(scandir64, a) ON_PATH(realpath, a)
ON_PATH(stat, a) ON_PATH(stat64, a) ON_PATH(lstat, a) ON_PATH(lstat64, a) ON_PATH(__xstat64, b) ON_PATH(__lxstat64, b)
ON_PATH(unlink, a) ON_PATH(readlink, a)

/* libuv asks for statx by its number. */
long syscall(long number, ARGUMENTS, long e, long f) {
  if (number == SYS_statx) wait_while((char *)b, "asleep");
  return REAL(syscall)(number, a, b, c, d, e, f);
}

long mkdir(ARGUMENTS) {
  const char *path = (char *)a;
  wait_while(path, "asleep");
  if (has_fault(path, "root")) FAIL(EPERM);
  if (has_fault(path, "full") && !exists(path)) FAIL(ENOSPC);
  return REAL(mkdir)(a, b);
}

#define OPEN(name) \
  long name(ARGUMENTS) { \
    const char *path = (char *)a; \
    wait_while(path, "asleep"); \
    if ((b & O_CREAT) && has_fault(path, "full") && !exists(path)) FAIL(ENOSPC); \
    int descriptor = REAL(name)(a, b, c); \
    if (descriptor >= 0 && descriptor < (int)sizeof suspect) suspect[descriptor] = strstr(path, MARK) != NULL; \
    return descriptor; \
  }

OPEN(open) OPEN(open64)

#define ON_DESCRIPTOR(name, writes) \
  long name(ARGUMENTS) { \
    char buffer[PATH_MAX]; \
    const char *path = path_of(a, buffer); \
    wait_while(path, "asleep"); \
    if (!writes) wait_while(path, "half-asleep"); \
    else if (has_fault(path, "full")) FAIL(ENOSPC); \
    return REAL(name)(a, b, c, d); \
  }

ON_DESCRIPTOR(read, 0) ON_DESCRIPTOR(pread, 0) ON_DESCRIPTOR(pread64, 0)
ON_DESCRIPTOR(write, 1) ON_DESCRIPTOR(writev, 1) ON_DESCRIPTOR(pwrite, 1) ON_DESCRIPTOR(pwrite64, 1)
