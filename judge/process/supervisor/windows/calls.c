/* The plain calls of ../common/system.h. The judge speaks UTF-8, and Windows UTF-16. */
#include "win32.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)
#define STUCK_AFTER_MS 2000

wchar_t *widen_bytes(const char *bytes, size_t length) {
  wchar_t *wide = calloc(length + 1, sizeof *wide);
  if (!wide) abort();
  if (length > 0) MultiByteToWideChar(CP_UTF8, 0, bytes, (int)length, wide, (int)length);
  return wide;
}

wchar_t *widen(const char *text) { return widen_bytes(text, strlen(text)); }

/* With the prefix \\?\ a path may be longer than 260 characters. */
wchar_t *long_path(const char *path) {
  wchar_t *given = widen(path);
  DWORD size = GetFullPathNameW(given, 0, NULL, NULL);
  wchar_t *full = calloc(size + 8, sizeof *full);
  if (!full) abort();
  GetFullPathNameW(given, size, wcscpy(full, L"\\\\?\\") + 4, NULL);
  free(given);
  /* A device or a path on the network stays as it is. */
  if (full[4] == L'\\') memmove(full, full + 4, size * sizeof *full);
  return full;
}

void close_handle(HANDLE *handle) {
  if (*handle) CloseHandle(*handle);
  *handle = NULL;
}

/* Two threads that fail at once may garble each other's text, and do no other harm. */
const char *last_error(void) {
  static char text[512];
  wchar_t wide[128] = L"";
  DWORD code = GetLastError();
  DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, code, 0, wide,
                                LENGTH(wide), NULL);
  while (length > 0 && wcschr(L". \r\n", wide[length - 1])) wide[--length] = 0;
  if (length == 0) snprintf(text, sizeof text, "error %lu", code);
  else WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, sizeof text - 1, NULL, NULL);
  return text;
}

long long now_us(void) {
  LARGE_INTEGER count, rate;
  QueryPerformanceCounter(&count);
  QueryPerformanceFrequency(&rate);
  return count.QuadPart / rate.QuadPart * 1000000 + count.QuadPart % rate.QuadPart * 1000000 / rate.QuadPart;
}

static long long microseconds(FILETIME time) { return (((long long)time.dwHighDateTime << 32) | time.dwLowDateTime) / 10; }

long long own_cpu_us(void) {
  FILETIME created, ended, kernel, user;
  return GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user) ? microseconds(kernel) + microseconds(user) : 0;
}

void sleep_ms(int duration) { Sleep((DWORD)duration); }

File standard_output(void) { return file_of(GetStdHandle(STD_OUTPUT_HANDLE)); }

static File open_file(const char *path, DWORD access, DWORD disposition) {
  wchar_t *wide = long_path(path);
  HANDLE handle = CreateFileW(wide, access, SHARE_ALL, NULL, disposition, FILE_ATTRIBUTE_NORMAL, NULL);
  DWORD cause = GetLastError();
  free(wide);
  SetLastError(cause);
  return file_of(handle);
}

File open_input(const char *path) { return open_file(path, GENERIC_READ, OPEN_EXISTING); }

File create_output(const char *path) { return open_file(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES, CREATE_ALWAYS); }

FILE *create_stream(const char *path) {
  wchar_t *wide = long_path(path);
  /* N: no program inherits it. */
  FILE *stream = _wfopen(wide, L"wbN");
  free(wide);
  return stream;
}

void close_file(File file) { CloseHandle(handle_of(file)); }

long long file_size(File file) {
  LARGE_INTEGER size;
  bool is_plain = file >= 0 && GetFileType(handle_of(file)) == FILE_TYPE_DISK;
  return is_plain && GetFileSizeEx(handle_of(file), &size) ? size.QuadPart : 0;
}

bool is_past_start(File file) {
  LARGE_INTEGER position = {0};
  return file_size(file) > 0 && SetFilePointerEx(handle_of(file), position, &position, FILE_CURRENT) && position.QuadPart > 0;
}

bool is_disk_full(const Program *program, File output) {
  if (output < 0 && !program->fresh_folder) return false;
  wchar_t *folder = widen(output < 0 ? program->folder : program->output);
  wchar_t *last = wcsrchr(folder, L'\\');
  if (last) last[1] = 0;
  ULARGE_INTEGER available;
  bool is_full = GetDiskFreeSpaceExW(folder, &available, NULL, NULL) && available.QuadPart < FULL_BELOW_BYTES;
  free(folder);
  return is_full;
}

/* For a thread that reads a pipe whose writers have ended. A handle that got out of its job must not hold it up. */
void finish_thread(HANDLE *thread) {
  while (WaitForSingleObject(*thread, STUCK_AFTER_MS) == WAIT_TIMEOUT) CancelSynchronousIo(*thread);
  close_handle(thread);
}
