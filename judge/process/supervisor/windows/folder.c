/* Makes a working folder, and removes it with whatever a program left in it. */
#include "win32.h"

#include <stdlib.h>
#include <wchar.h>

/* A virus scanner holds a new file for a moment, and nothing can remove it meanwhile. */
#define ATTEMPTS 20
#define PAUSE_MS 10

bool make_folder(const char *path) {
  wchar_t *wide = long_path(path);
  bool is_there = CreateDirectoryW(wide, NULL) || GetLastError() == ERROR_ALREADY_EXISTS;
  free(wide);
  return is_there;
}

static wchar_t *joined(const wchar_t *folder, const wchar_t *name) {
  wchar_t *path = calloc(wcslen(folder) + wcslen(name) + 2, sizeof *path);
  if (!path) abort();
  return wcscat(wcscat(wcscpy(path, folder), L"\\"), name);
}

/* Returns how many names the folder had. `visit` may be NULL. */
static size_t each_entry(const wchar_t *folder, bool (*visit)(const wchar_t *path)) {
  size_t count = 0;
  WIN32_FIND_DATAW *entry = malloc(sizeof *entry);
  if (!entry) abort();
  wchar_t *pattern = joined(folder, L"*");
  HANDLE search = FindFirstFileW(pattern, entry);
  free(pattern);
  for (bool has_entry = search != INVALID_HANDLE_VALUE; has_entry; has_entry = FindNextFileW(search, entry)) {
    if (wcscmp(entry->cFileName, L".") == 0 || wcscmp(entry->cFileName, L"..") == 0) continue;
    count++;
    wchar_t *path = joined(folder, entry->cFileName);
    if (visit) visit(path);
    free(path);
  }
  if (search != INVALID_HANDLE_VALUE) FindClose(search);
  free(entry);
  return count;
}

static bool remove_entry(const wchar_t *path) {
  DWORD kind = GetFileAttributesW(path);
  if (kind == INVALID_FILE_ATTRIBUTES) return true;
  if (kind & FILE_ATTRIBUTE_READONLY) SetFileAttributesW(path, FILE_ATTRIBUTE_NORMAL);
  if (!(kind & FILE_ATTRIBUTE_DIRECTORY)) return DeleteFileW(path);
  if (!(kind & FILE_ATTRIBUTE_REPARSE_POINT)) each_entry(path, remove_entry);
  return RemoveDirectoryW(path);
}

void remove_wide_tree(const wchar_t *path) {
  for (int attempt = 1; !remove_entry(path) && attempt < ATTEMPTS; attempt++) Sleep(PAUSE_MS);
}

void remove_tree(const char *path) {
  wchar_t *wide = long_path(path);
  remove_wide_tree(wide);
  free(wide);
}

bool is_untouched(const char *path) {
  wchar_t *wide = long_path(path);
  DWORD changes = FILE_ATTRIBUTE_REPARSE_POINT | FILE_ATTRIBUTE_READONLY;
  DWORD kind = GetFileAttributesW(wide) & (FILE_ATTRIBUTE_DIRECTORY | changes);
  bool is_as_made = kind == FILE_ATTRIBUTE_DIRECTORY && each_entry(wide, NULL) == 0;
  free(wide);
  return is_as_made;
}
