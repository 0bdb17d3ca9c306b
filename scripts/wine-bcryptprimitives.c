// Rust's standard library gets random bytes from ProcessPrng, which Windows 10 has and Wine 8.0 lacks.
// scripts/wine-test builds this library for such a Wine. It is in no package.

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) {
    return length <= MAXDWORD && RtlGenRandom(bytes, (ULONG)length);
}
